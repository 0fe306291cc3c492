import {
  Button,
  Dialog,
  Field,
  Flex,
  Link,
  Loader,
  SingleSelect,
  SingleSelectOption,
  Typography,
} from '@strapi/design-system';
import { ConfirmDialog } from '@strapi/strapi/admin';
import { type ReactElement, useState } from 'react';

import type {
  PropertyChoice,
  SearchConsoleStatus,
} from '../../../../server/src/features/search-console/contract';
import { useAdminQuery } from '../../api/hooks';
import { CodeBlock } from '../../components/CodeBlock';
import { Wrapping } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { useText } from '../../translations/useText';
import { Step } from '../../components/Step';
import { FailureNotice } from './FailureNotice';
import { useGoogleAction } from './useGoogleAction';

const USERS = 'https://search.google.com/search-console/users';

function Chooser({ properties, onDone }: { properties: PropertyChoice[]; onDone(): void }): ReactElement {
  const t = useText();
  const [picked, setPicked] = useState<string | number>();
  const { run, isLoading, failure } = useGoogleAction('PUT /search-console/property');
  const choice = properties.find(({ property }) => property === picked) ?? properties[0];
  if (!choice) return <Notice tone="warning">{t('google.property.none')}</Notice>;

  return (
    <>
      <Field.Root name="property" maxWidth="48rem">
        <Field.Label>{t('google.property.label')}</Field.Label>
        <SingleSelect value={choice.property} onChange={setPicked}>
          {properties.map(({ property }) => (
            <SingleSelectOption key={property} value={property}>
              {property}
            </SingleSelectOption>
          ))}
        </SingleSelect>
      </Field.Root>
      {!choice.coversSite && <Notice tone="warning">{t('google.property.foreign')}</Notice>}
      {!choice.maySubmit && <Notice tone="warning">{t('google.property.restricted')}</Notice>}
      {failure && <FailureNotice failure={failure} />}
      <Flex>
        <Button
          loading={isLoading}
          disabled={!choice.coversSite}
          onClick={async () => (await run({ property: choice.property })) && onDone()}
        >
          {t('google.property.connect')}
        </Button>
      </Flex>
    </>
  );
}

function Properties({ project, onDone }: { project: string | null; onDone(): void }): ReactElement {
  const t = useText();
  const { data, error, refetch } = useAdminQuery('GET /search-console/properties', undefined);
  if (!data && !error) return <Loader small>{t('loading')}</Loader>;
  return (
    <>
      <Flex gap={4} wrap="wrap">
        <Button variant="tertiary" onClick={() => refetch()}>
          {t('google.property.again')}
        </Button>
        <Link href={USERS} isExternal>
          {t('google.property.openUsers')}
        </Link>
      </Flex>
      {!data || error ? (
        <Notice tone="danger">{t('google.loadError')}</Notice>
      ) : data.failure ? (
        <FailureNotice failure={data.failure} project={project} />
      ) : (
        <Chooser properties={data.properties} onDone={onDone} />
      )}
    </>
  );
}

export function PropertyStep({ status }: { status: SearchConsoleStatus }): ReactElement {
  const t = useText();
  const [isChanging, setIsChanging] = useState(false);
  const disconnect = useGoogleAction('POST /search-console/disconnect');
  const { key, property, isPropertyInConfig } = status;

  return (
    <Step
      number={2}
      title={t('google.property.title')}
      text={t(
        property
          ? isPropertyInConfig
            ? 'google.property.inConfig'
            : 'google.property.connected'
          : 'google.property.text',
      )}
      done={property !== null}
      action={
        property &&
        !isPropertyInConfig && (
          <Flex gap={2} wrap="wrap">
            <Button variant="tertiary" disabled={!key.account} onClick={() => setIsChanging(!isChanging)}>
              {t(isChanging ? 'google.cancel' : 'google.property.change')}
            </Button>
            <Dialog.Root>
              <Dialog.Trigger>
                <Button variant="danger-light">{t('google.disconnect')}</Button>
              </Dialog.Trigger>
              <ConfirmDialog
                title={t('google.disconnect')}
                onConfirm={async () => void (await disconnect.run(undefined))}
              >
                {t('google.disconnect.text')}
              </ConfirmDialog>
            </Dialog.Root>
          </Flex>
        )
      }
    >
      {property && (
        <Wrapping>
          <Typography fontWeight="semiBold">{property}</Typography>
        </Wrapping>
      )}
      {key.account && (!property || isChanging) && (
        <>
          <CodeBlock name={t('google.property.account')} code={key.account} />
          <Properties project={key.project} onDone={() => setIsChanging(false)} />
        </>
      )}
    </Step>
  );
}

import { Button, Dialog, Field, Flex, Link, Textarea, Typography } from '@strapi/design-system';
import { Upload } from '@strapi/icons';
import { ConfirmDialog } from '@strapi/strapi/admin';
import { type ChangeEvent, type ReactElement, useRef, useState } from 'react';

import {
  MAX_KEY_LENGTH,
  type SearchConsoleStatus,
} from '../../../../server/src/features/search-console/contract';
import { CodeBlock } from '../../components/CodeBlock';
import { Wrapping } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { useText } from '../../translations/useText';
import { Step } from '../../components/Step';
import { ApiLink, FailureNotice } from './FailureNotice';
import { useGoogleAction } from './useGoogleAction';

const SERVICE_ACCOUNTS = 'https://console.cloud.google.com/iam-admin/serviceaccounts';
const CONFIG = `'video-sitemap': {
  config: { credentials: { searchConsole: env('SEARCH_CONSOLE_KEY') } },
},`;

function KeyForm({ onSaved }: { onSaved(): void }): ReactElement {
  const t = useText();
  const fileInput = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const { run, isLoading, failure } = useGoogleAction('PUT /search-console/key');

  // What is longer is no key file, and cut short it is refused as that.
  async function save(key: string): Promise<void> {
    if (await run({ key: key.slice(0, MAX_KEY_LENGTH) })) onSaved();
  }
  async function onFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    target.value = '';
    if (file) await save(await file.slice(0, MAX_KEY_LENGTH).text());
  }

  return (
    <>
      <Field.Root name="key" hint={t('google.key.hint')}>
        <Field.Label>{t('google.key.label')}</Field.Label>
        <Textarea
          value={text}
          spellCheck={false}
          autoComplete="off"
          onChange={({ target }: ChangeEvent<HTMLTextAreaElement>) => setText(target.value)}
        />
        <Field.Hint />
      </Field.Root>
      {failure && <FailureNotice failure={failure} />}
      <Flex gap={2} wrap="wrap">
        <input ref={fileInput} type="file" accept=".json,application/json" hidden onChange={onFile} />
        <Button
          variant="secondary"
          startIcon={<Upload />}
          disabled={isLoading}
          onClick={() => fileInput.current?.click()}
        >
          {t('google.key.choose')}
        </Button>
        <Button loading={isLoading} disabled={text.trim() === ''} onClick={() => save(text)}>
          {t('google.key.save')}
        </Button>
      </Flex>
    </>
  );
}

function RemoveKey(): ReactElement {
  const t = useText();
  const { run } = useGoogleAction('POST /search-console/disconnect');
  return (
    <Dialog.Root>
      <Dialog.Trigger>
        <Button variant="danger-light">{t('google.key.remove')}</Button>
      </Dialog.Trigger>
      <ConfirmDialog title={t('google.key.remove')} onConfirm={async () => void (await run(undefined))}>
        {t('google.key.remove.text')}
      </ConfirmDialog>
    </Dialog.Root>
  );
}

export function KeyStep({ status }: { status: SearchConsoleStatus }): ReactElement {
  const t = useText();
  const [isReplacing, setIsReplacing] = useState(false);
  const { account, isInConfig, canSave, failure } = status.key;
  const isEditable = canSave && !isInConfig;
  // With a property that was chosen here, the next step's Disconnect removes both.
  const isRemovable =
    !isInConfig && failure?.reason !== 'key-missing' && (!status.property || status.isPropertyInConfig);

  return (
    <Step
      number={1}
      title={t('google.key.title')}
      text={t(account ? (isInConfig ? 'google.key.inConfig' : 'google.key.saved') : 'google.key.text')}
      done={account !== null}
      action={
        <Flex gap={2} wrap="wrap">
          {account && isEditable && (
            <Button variant="tertiary" onClick={() => setIsReplacing(!isReplacing)}>
              {t(isReplacing ? 'google.cancel' : 'google.key.replace')}
            </Button>
          )}
          {isRemovable && <RemoveKey />}
        </Flex>
      }
    >
      {account ? (
        <Wrapping>
          <Typography fontWeight="semiBold">{account}</Typography>
        </Wrapping>
      ) : (
        <Flex gap={4} wrap="wrap">
          <ApiLink />
          <Link href={SERVICE_ACCOUNTS} isExternal>
            {t('google.key.openAccounts')}
          </Link>
        </Flex>
      )}
      {failure && failure.reason !== 'key-missing' && <FailureNotice failure={failure} />}
      {isEditable && (!account || isReplacing) && <KeyForm onSaved={() => setIsReplacing(false)} />}
      {!canSave && !isInConfig && (
        <>
          <Notice tone="warning">{t('google.key.cannotSave')}</Notice>
          <CodeBlock name="config/plugins" code={CONFIG} />
        </>
      )}
    </Step>
  );
}

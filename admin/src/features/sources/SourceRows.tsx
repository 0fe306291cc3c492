import { Box, Button, Divider, Flex, IconButton, Typography } from '@strapi/design-system';
import { Pencil, Plus, Trash } from '@strapi/icons';
import { useField, useForm } from '@strapi/strapi/admin';
import { type ReactElement, useState } from 'react';
import { useIntl } from 'react-intl';

import { fieldLabels } from '../../../../server/src/contracts/fields';
import type { SourceSetting } from '../../../../server/src/contracts/sources';
import type { SourceType } from '../../../../server/src/features/sources/contract';
import { VIDEO_FIELDS } from '../../../../server/src/contracts/video';
import { useAdminQuery } from '../../api/hooks';
import { Hint, Muted, Stack, Wrapping } from '../../components/Layout';
import { Failure, Waiting } from '../../components/PanelParts';
import { SettingsSection } from '../../settings/SettingsSection';
import type { SettingsProps } from '../../slots';
import { useText } from '../../translations/useText';
import { SourceDialog } from './SourceDialog';
import { spellForm } from './draft';

/** All of a source, for those who cannot open its dialog too. */
function Summary({ source }: { source: SourceSetting }): ReactElement {
  const t = useText();
  const labels = fieldLabels(useIntl().locale);
  const lines = [
    [t('sources.siteUrl'), source.siteUrl],
    [t('settings.pagePattern'), source.pagePattern],
    [t('sources.each'), source.each && [source.each, ...(source.components ?? [])].join(' · ')],
    [t('sources.discover'), source.discover?.join(', ')],
    ...VIDEO_FIELDS.map((field) => [
      labels[field],
      [source.fields[field] ?? []].flat().map(spellForm).join(', '),
    ]),
    [t('sources.robots'), source.robots],
    [t('sources.filters'), JSON.stringify(source.filters)],
  ];
  return (
    <Flex tag="dl" wrap="wrap" alignItems="flex-start" style={{ gap: '0.8rem 3.2rem' }}>
      {lines
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Wrapping key={label}>
            <Hint tag="dt">{label}</Hint>
            <Typography tag="dd">{value}</Typography>
          </Wrapping>
        ))}
    </Flex>
  );
}

interface RowProps {
  source: SourceSetting;
  index: number;
  type: SourceType | undefined;
  actions: false | { edit: () => void; remove: () => void };
}

function Row({ source, index, type, actions }: RowProps): ReactElement {
  const t = useText();
  const error = useField(`sources.${index}`).error || (!type && t('sources.missing'));
  const name = [type?.displayName ?? source.uid, source.name].filter(Boolean).join(' · ');
  return (
    <Stack role="group" aria-label={name} gap={2}>
      <Flex justifyContent="space-between" gap={4}>
        <Typography tag="h2" fontWeight="bold">
          {name}
        </Typography>
        {actions && (
          <Flex gap={2}>
            {type && (
              <IconButton label={t('sources.edit', { name })} onClick={actions.edit}>
                <Pencil />
              </IconButton>
            )}
            <IconButton label={t('remove', { name })} onClick={actions.remove}>
              <Trash />
            </IconButton>
          </Flex>
        )}
      </Flex>
      {error && (
        <Typography role="alert" variant="pi" textColor="danger600">
          {error}
        </Typography>
      )}
      <Summary source={source} />
      <Divider marginTop={2} />
    </Stack>
  );
}

function SourceRows({ sources, locked }: { sources: SourceSetting[]; locked: boolean }): ReactElement {
  const t = useText();
  const disabled = useForm('SourceRows', (form) => form.disabled) || locked;
  const setErrors = useForm('SourceRows', (form) => form.setErrors);
  const { onChange } = useField<SourceSetting[]>('sources');
  const { data: types, error, refetch } = useAdminQuery('GET /sources/types', undefined);
  /** The position of the source in the dialog. A new one stands after the last. */
  const [editing, setEditing] = useState<number | null>(null);

  const replace = (index: number, ...replacement: SourceSetting[]) => {
    onChange('sources', sources.toSpliced(index, 1, ...replacement));
    // Errors are kept by position, and would pass to the next row.
    setErrors({});
    setEditing(null);
  };

  if (!types) return error ? <Failure onRetry={refetch}>{t('sources.error')}</Failure> : <Waiting />;
  return (
    <>
      {sources.length === 0 && <Muted>{t('sources.empty')}</Muted>}
      {sources.map((source, index) => (
        <Row
          key={`${source.uid} ${source.name}`}
          source={source}
          index={index}
          type={types.find(({ uid }) => uid === source.uid)}
          actions={!disabled && { edit: () => setEditing(index), remove: () => replace(index) }}
        />
      ))}
      {!disabled && (
        <Box>
          <Button variant="secondary" startIcon={<Plus />} onClick={() => setEditing(sources.length)}>
            {t('sources.add')}
          </Button>
        </Box>
      )}
      {editing !== null && (
        <SourceDialog
          source={sources[editing]}
          others={sources.toSpliced(editing, 1)}
          types={types}
          onApply={(source) => replace(editing, source)}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

export default function SourcesSection({ page, values }: SettingsProps): ReactElement {
  const locked = page.locked.includes('sources');
  return (
    <SettingsSection locked={locked}>
      <SourceRows sources={values.sources} locked={locked} />
    </SettingsSection>
  );
}

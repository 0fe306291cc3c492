import { Divider, Flex, TextButton, Typography } from '@strapi/design-system';
import { useForm } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { fieldLabel } from '../../../../server/src/contracts/fields';
import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type { VideoOrigin } from '../../../../server/src/features/libraries/contract';
import { useAdminQuery } from '../../api/hooks';
import { Hint } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { Part } from '../../components/PanelParts';
import type { EntryProps } from '../../slots';
import { DATE_AND_TIME, useText } from '../../translations/useText';
import { useProviderName, useRemarkText } from './labels';

/** The way back fills in the form, so it is the editor who saves it, under their own rights. */
function OwnField({ field, values }: VideoOrigin['ownFields'][number]): ReactElement {
  const t = useText();
  const label = fieldLabel(field, useIntl().locale);
  const onChange = useForm('VideoSitemapOrigin', (form) => form.onChange);
  const disabled = useForm('VideoSitemapOrigin', (form) => form.disabled);
  const typed = useForm('VideoSitemapOrigin', (form) => form.values as Record<string, unknown>);
  const pairs = Object.entries(values);
  const isRestored = pairs.every(
    ([name, value]) => JSON.stringify(typed[name] ?? null) === JSON.stringify(value),
  );

  return (
    <Flex tag="li" justifyContent="space-between" gap={2} wrap="wrap">
      <Typography fontWeight="semiBold">{label}</Typography>
      {isRestored ? (
        <Hint role="status">{t('libraries.origin.restored')}</Hint>
      ) : (
        <TextButton
          type="button"
          disabled={disabled}
          aria-label={t('libraries.origin.restore.named', { field: label })}
          onClick={() => pairs.forEach(([name, value]) => onChange(name, value))}
        >
          {t('libraries.origin.restore')}
        </TextButton>
      )}
    </Flex>
  );
}

/** Nothing for a video that no library has linked. */
export function Origin({ uid, documentId = '', locale, saved }: EntryProps): ReactElement | null {
  const t = useText();
  const { formatDate } = useIntl();
  const [providerName, remarkText] = [useProviderName(), useRemarkText()];
  const { currentData } = useAdminQuery(
    'GET /libraries/origin',
    { documentId, locale },
    { skip: uid !== VIDEO_UID || !documentId || !saved },
  );
  if (!currentData?.origin) return null;
  const { library, provider, isFollowed, withdrawn, ownFields } = currentData.origin;
  const state = !isFollowed ? 'removed' : ownFields.length > 0 ? 'own' : 'follows';

  return (
    <>
      <Part title={t('libraries.origin')}>
        <Typography>
          {t('libraries.origin.from', { provider: providerName(provider), name: library })}
        </Typography>
        {withdrawn && (
          <Notice tone="warning" detail={remarkText({ kind: `unavailable.${withdrawn.reason}` })}>
            {t('libraries.origin.withdrawn', { date: formatDate(withdrawn.since, DATE_AND_TIME) })}
          </Notice>
        )}
        <Hint>{t(`libraries.origin.${state}`)}</Hint>
        {state === 'own' && (
          <Flex tag="ul" direction="column" alignItems="stretch" gap={1}>
            {ownFields.map((own) => (
              <OwnField key={own.field} {...own} />
            ))}
          </Flex>
        )}
      </Part>
      <Divider />
    </>
  );
}

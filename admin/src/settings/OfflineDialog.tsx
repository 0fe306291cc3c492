import { Dialog, Typography } from '@strapi/design-system';
import { ConfirmDialog } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';

import { Stack, Wrapping } from '../components/Layout';
import { useText } from '../translations/useText';

export interface OfflineQuestion {
  /** Of the indexes that would go offline. */
  urls: string[];
  answer(isAgreed: boolean): void;
}

export function OfflineDialog({ urls, answer }: OfflineQuestion): ReactElement {
  const t = useText();
  const count = urls.length;
  return (
    <Dialog.Root open onOpenChange={() => answer(false)}>
      <ConfirmDialog title={t('settings.offline.title', { count })} onConfirm={() => answer(true)}>
        <Stack gap={2}>
          <Typography tag="p">{t('settings.offline.text', { count })}</Typography>
          {urls.map((url) => (
            <Wrapping key={url}>
              <Typography fontWeight="semiBold">{url}</Typography>
            </Wrapping>
          ))}
        </Stack>
      </ConfirmDialog>
    </Dialog.Root>
  );
}

import { Box, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { fillPattern, placeholdersIn } from '../../../server/src/contracts/page-pattern';
import { Hint, Wrapping } from '../components/Layout';
import { useText } from '../translations/useText';

const DOCUMENT_ID = 'k3x9vq2m7w1t8b5n4r6zd0ac';

interface ExamplePageProps {
  siteUrl: string | null;
  pagePattern: string | null;
  locale: string;
}

export function ExamplePage({ siteUrl, pagePattern, locale }: ExamplePageProps): ReactElement {
  const t = useText();
  const site = siteUrl?.trim().replace(/\/+$/, '');
  const slug = t('settings.example.slug');
  const samples = new Map(Object.entries({ slug, title: slug, locale, documentId: DOCUMENT_ID }));
  const pattern = (pagePattern ?? '').trim();
  for (const { path, format } of placeholdersIn(pattern))
    if (format && format !== 'slug') samples.set(path, new Date().toISOString());
  const filled = fillPattern(pattern, (name) => samples.get(name) ?? name);
  const path = typeof filled === 'string' ? filled : pattern.replace(/^\/?/, '/');

  return (
    <Box background="neutral100" hasRadius padding={3}>
      <Wrapping>
        <Hint tag="p" fontWeight="bold">
          {t('settings.example')}
        </Hint>
        <Typography textColor={site ? 'neutral800' : 'neutral600'}>
          {site ? site + path : t('settings.example.none')}
        </Typography>
      </Wrapping>
    </Box>
  );
}

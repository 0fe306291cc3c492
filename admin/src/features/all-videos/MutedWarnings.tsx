import { Flex, Link, Typography } from '@strapi/design-system';
import { sumBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';

import { useAdminQuery } from '../../api/hooks';
import { Card } from '../../components/Layout';
import { useText } from '../../translations/useText';
import { MuteButton } from './MuteButton';
import { videosPath } from './address';

export default function MutedWarnings(): ReactElement | null {
  const t = useText();
  const { data: choices } = useAdminQuery('GET /videos/choices', undefined);
  if (!choices?.muted.length) return null;
  const { muted, codes } = choices;
  return (
    <Card gap={3} padding={5}>
      <Typography tag="h2" fontWeight="semiBold" textColor="neutral600">
        {t('findings.muted', { count: sumBy(muted, (code) => codes[code] ?? 0) })}
      </Typography>
      <Flex tag="ul" direction="column" alignItems="stretch" gap={2}>
        {muted.map((code) => (
          <Flex key={code} tag="li" gap={2} justifyContent="space-between">
            <Link tag={RouterLink} to={videosPath({ code })}>
              {t('findings.muted.kind', { kind: t(`kind.${code}`), count: codes[code] ?? 0 })}
            </Link>
            <MuteButton code={code} choices={choices} />
          </Flex>
        ))}
      </Flex>
    </Card>
  );
}

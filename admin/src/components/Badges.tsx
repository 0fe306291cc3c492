import { Status, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';

import type { Listing } from '../../../server/src/contracts/admin-api';
import { type Severity, severityOf } from '../../../server/src/contracts/findings';
import type { SitemapState } from '../../../server/src/contracts/sitemap';
import { useText } from '../translations/useText';
import { SEVERITY_TONES, type Tone, useTextColor } from './tones';

const STATE_TONES: Record<SitemapState, Tone> = {
  unconfigured: 'neutral',
  fresh: 'success',
  stale: 'warning',
  building: 'secondary',
  failed: 'danger',
};

export function ToneBadge({ tone, children }: { tone: Tone; children: string }): ReactElement {
  const color = useTextColor(tone);
  return (
    <Status variant={tone} size="S" width="max-content" maxWidth="100%">
      <Typography fontWeight="bold" textColor={color}>
        {children}
      </Typography>
    </Status>
  );
}

export function StateBadge({ state }: { state: SitemapState }): ReactElement {
  const t = useText();
  return <ToneBadge tone={STATE_TONES[state]}>{t(`state.${state}`)}</ToneBadge>;
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactElement {
  const t = useText();
  return <ToneBadge tone={SEVERITY_TONES[severity]}>{t(`severity.${severity}`)}</ToneBadge>;
}

export function ListingBadge({ listing }: { listing: Pick<Listing, 'state' | 'findings'> }): ReactElement {
  const t = useText();
  const count = (severity: Severity) => listing.findings.filter((one) => severityOf(one) === severity).length;

  if (listing.state === 'listed' && count('warning') > 0) {
    return <ToneBadge tone="warning">{t('listing.warned', { count: count('warning') })}</ToneBadge>;
  }
  const tones: Partial<Record<Listing['state'], Tone>> = {
    listed: 'success',
    'partly-listed': 'warning',
    'left-out': count('error') > 0 ? 'danger' : 'secondary',
  };
  return <ToneBadge tone={tones[listing.state] ?? 'neutral'}>{t(`listing.${listing.state}`)}</ToneBadge>;
}

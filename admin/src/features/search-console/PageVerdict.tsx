import { Button, Flex, Link } from '@strapi/design-system';
import { Search } from '@strapi/icons';
import { useDocumentRBAC } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { FIGURE_DAYS, type PageReport } from '../../../../server/src/features/search-console/contract';
import { FindingItem } from '../../components/FindingItem';
import { Hint } from '../../components/Layout';
import { DATE_AND_TIME, useText } from '../../translations/useText';
import { FailureNotice } from './FailureNotice';
import { useGoogleAction } from './useGoogleAction';

/** What Google last said of a video's page, for its side panel. */
export function PageVerdict({ report }: { report: PageReport }): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const { inspectedAt, crawledAt, isIndexed, isNew, impressions, clicks, link, findings } = report;
  const sentences = [
    inspectedAt
      ? t('google.page.asked', { date: formatDate(inspectedAt, DATE_AND_TIME) })
      : t('google.page.unasked'),
    crawledAt && t('google.page.crawled', { date: formatDate(crawledAt, DATE_AND_TIME) }),
    isNew && !isIndexed && t('google.page.new'),
    isIndexed && t('google.page.notVideo'),
    impressions !== null && t('google.page.figures', { impressions, clicks: clicks ?? 0, days: FIGURE_DAYS }),
  ];
  return (
    <>
      <Hint tag="p" aria-live="polite">
        {sentences.filter(Boolean).join(' ')}
      </Hint>
      {findings.length > 0 && (
        <Flex tag="ul" direction="column" alignItems="stretch" gap={3}>
          {findings.map((finding) => (
            <FindingItem key={finding.kind} finding={finding} field={undefined} />
          ))}
        </Flex>
      )}
      {link && (
        <Link href={link} isExternal>
          {t('google.openReport')}
        </Link>
      )}
    </>
  );
}

export function AskGoogleButton({
  uid,
  documentId,
  locale,
}: {
  uid: string;
  documentId: string;
  locale: string | undefined;
}): ReactElement | null {
  const t = useText();
  const mayAsk = useDocumentRBAC('VideoSitemapAskGoogle', (rights) => rights.canUpdate);
  const { run, isLoading, failure } = useGoogleAction('POST /entries/:uid/google-inspection');
  if (!mayAsk) return null;
  return (
    <>
      {failure && <FailureNotice failure={{ ...failure, detail: null }} />}
      <Button
        variant="tertiary"
        startIcon={<Search />}
        loading={isLoading}
        fullWidth
        onClick={() => run({ documentId, locale }, { uid })}
      >
        {t('google.ask')}
      </Button>
    </>
  );
}

import { Divider, Flex } from '@strapi/design-system';
import { useDebounce, useForm, useQueryParams } from '@strapi/strapi/admin';
import { Fragment, type ReactElement } from 'react';

import type { Inspection } from '../../../../../server/src/contracts/admin-api';
import { codeOf, severityOf } from '../../../../../server/src/contracts/findings';
import { LIVE_FINDINGS } from '../../../../../server/src/features/live-checks/contract';
import { useAdminQuery } from '../../../api/hooks';
import { useLiveListings } from '../../../api/live';
import { ListingBadge } from '../../../components/Badges';
import { CodeDialog } from '../../../components/CodeDialog';
import { FileLink } from '../../../components/FileLink';
import { Hint, Muted, Stack, Wrapping } from '../../../components/Layout';
import { Failure, Part, Waiting } from '../../../components/PanelParts';
import { Slot } from '../../../components/Slot';
import { type EntryProps, slots } from '../../../slots';
import { useText } from '../../../translations/useText';
import { FormFindings } from './FormFindings';
import { SearchPreview } from './SearchPreview';
import { StickyColumn } from './StickyColumn';
import { useMendedErrors } from './useMendedErrors';

const TYPING_PAUSE_MS = 350;

function PublishedListing({ uid, locale, ...entry }: EntryProps): ReactElement {
  const t = useText();
  const documentId = entry.saved ? entry.documentId : undefined;
  const documentIds = documentId ? [documentId] : [];
  const { currentData: data, error, refetch } = useLiveListings(uid, { documentIds, locale });

  if (error) return <Failure onRetry={refetch}>{t('listing.error')}</Failure>;
  if (documentId && !data) return <Waiting />;
  const listing = data?.[0] ?? { state: 'unpublished', findings: [], fileUrl: null };
  // The form's findings below repeat the other warnings, but not those of live checks.
  const causes = listing.findings.filter(
    (finding) => severityOf(finding) !== 'warning' || codeOf(finding.kind) in LIVE_FINDINGS,
  );
  return (
    <Flex role="status" gap={2} wrap="wrap">
      <ListingBadge listing={listing} />
      {listing.fileUrl && <FileLink url={listing.fileUrl} />}
      {causes.length > 0 && (
        <Hint>{[...new Set(causes.map(({ kind }) => t(`kind.${codeOf(kind)}`)))].join(' · ')}</Hint>
      )}
    </Flex>
  );
}

function PublishedVersion(entry: EntryProps): ReactElement {
  const t = useText();
  return (
    <>
      <Part title={t('panel.published')}>
        <PublishedListing {...entry} />
      </Part>
      <Divider />
    </>
  );
}

/** A duration that is no time is `NaN` in the form. JSON makes that `null`, so the server's rules cannot see it. */
function holdsUnreadableTime(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some(holdsUnreadableTime)
    : Number.isNaN(value);
}

interface InspectedVideosProps {
  uid: string;
  inspection: Inspection;
  unreadable: string[];
}

function InspectedVideos({ uid, inspection, unreadable }: InspectedVideosProps): ReactElement {
  const t = useText();
  if (inspection.state !== 'judged') {
    return <Muted>{t(`panel.${inspection.state}`)}</Muted>;
  }
  const { videos, blockInvalid } = inspection;
  if (videos.length === 0) return <Muted>{t('panel.noVideo')}</Muted>;
  return (
    <>
      {videos.map((video, index) => (
        <Fragment key={video.item}>
          {index > 0 && <Divider />}
          <Part
            title={
              videos.length > 1
                ? t('panel.video', { number: index + 1, count: videos.length })
                : t('panel.form')
            }
          >
            <FormFindings
              uid={uid}
              findings={video.findings}
              unreadable={unreadable}
              blocksPublishing={blockInvalid}
            />
          </Part>
          <Divider />
          <Part title={t('preview.title')}>
            <SearchPreview preview={video.preview} />
          </Part>
          {video.xml && <CodeDialog label="panel.xml" language="XML" code={video.xml} />}
          <Slot items={slots.videoSections} props={{ video }} />
        </Fragment>
      ))}
    </>
  );
}

function UnsavedForm({ uid, documentId, locale, saved }: EntryProps): ReactElement {
  const t = useText();
  const values = useDebounce(
    useForm('VideoSitemapPanel', (form) => form.values as Record<string, unknown>),
    TYPING_PAUSE_MS,
  );
  const modified = useForm('VideoSitemapPanel', (form) => form.modified);
  // `data` is the last answer, so the panel stands still while the next one is on its way.
  const { data, error, refetch } = useAdminQuery(
    'POST /entries/:uid/inspection',
    { documentId, locale, values },
    { params: { uid } },
  );
  useMendedErrors(uid, data);
  const unreadable = Object.keys(values).filter((name) => holdsUnreadableTime(values[name]));

  if (error) return <Failure onRetry={refetch}>{t('panel.error')}</Failure>;
  // An empty form breaks every rule, which is no way to greet its editor.
  if (data?.state === 'judged' && !saved && !modified && !values.title) {
    return <Muted role="status">{t('panel.blank')}</Muted>;
  }
  return data ? <InspectedVideos uid={uid} inspection={data} unreadable={unreadable} /> : <Waiting />;
}

const OWN_SECTIONS = [
  { order: 100, Component: PublishedVersion },
  { order: 300, Component: UnsavedForm },
];

export function SidePanel(entry: Omit<EntryProps, 'locale'>): ReactElement {
  const [{ query }] = useQueryParams<{ plugins?: { i18n?: { locale?: string } } }>();
  const locale = query.plugins?.i18n?.locale;

  return (
    <Wrapping data-video-sitemap-panel style={{ width: '100%' }}>
      <StickyColumn />
      <Stack gap={3}>
        <Slot items={[...OWN_SECTIONS, ...slots.sidePanelSections]} props={{ ...entry, locale }} />
      </Stack>
    </Wrapping>
  );
}

import { Box, Flex, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { severityOf } from '../../../../server/src/contracts/findings';
import type {
  PreviewedVideo,
  SourcePreview as Preview,
} from '../../../../server/src/features/sources/contract';
import type { Query } from '../../api/hooks';
import { ListingBadge } from '../../components/Badges';
import { CodeDialog } from '../../components/CodeDialog';
import { FindingItem } from '../../components/FindingItem';
import { Hint, Muted, Stack, Wrapping } from '../../components/Layout';
import { Failure, Waiting } from '../../components/PanelParts';
import { formatClockTime } from '../../components/clock-time';
import { useText } from '../../translations/useText';

function Note({ children }: { children: string }): ReactElement {
  return (
    <Muted role="status" tag="p">
      {children}
    </Muted>
  );
}

function Video({ video: { preview, findings, xml } }: { video: PreviewedVideo }): ReactElement {
  const t = useText();
  const isListed = findings.every((finding) => severityOf(finding) === 'warning');
  const facts = [preview.pageUrl, preview.duration !== null && formatClockTime(preview.duration)];
  return (
    <Box tag="li" background="neutral0" borderColor="neutral150" hasRadius padding={4}>
      <Wrapping>
        <Stack gap={2}>
          <Flex justifyContent="space-between" alignItems="flex-start" gap={3}>
            <Typography fontWeight="bold">{preview.title ?? t('untitled')}</Typography>
            <Box shrink={0}>
              <ListingBadge listing={{ state: isListed ? 'listed' : 'left-out', findings }} />
            </Box>
          </Flex>
          <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
          {preview.description && (
            <Typography variant="pi" ellipsis>
              {preview.description}
            </Typography>
          )}
          {findings.length > 0 && (
            <Flex tag="ul" direction="column" alignItems="stretch" gap={2}>
              {findings.map((finding) => (
                <FindingItem key={`${finding.kind} ${finding.field}`} finding={finding} />
              ))}
            </Flex>
          )}
          {xml && <CodeDialog label="panel.xml" language="XML" code={xml} />}
        </Stack>
      </Wrapping>
    </Box>
  );
}

export function SourcePreview({ query: { data, error, refetch } }: { query: Query<Preview> }): ReactElement {
  const t = useText();
  if (error) return <Failure onRetry={refetch}>{t('sources.preview.error')}</Failure>;
  if (!data) return <Waiting />;
  if (data.state !== 'read') return <Note>{t(`sources.preview.${data.state}`)}</Note>;
  const { entries, videos } = data;
  if (entries === 0) return <Note>{t('sources.preview.noEntry')}</Note>;
  if (videos.length === 0) return <Note>{t('sources.preview.noVideo', { entries })}</Note>;
  return (
    <>
      <Note>{t('sources.preview.read', { entries })}</Note>
      <Flex tag="ul" direction="column" alignItems="stretch" gap={3}>
        {videos.map((video) => (
          <Video key={`${video.documentId} ${video.locale} ${video.item}`} video={video} />
        ))}
      </Flex>
    </>
  );
}

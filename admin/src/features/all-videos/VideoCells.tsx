import { Flex, Link, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';

import type { VideoRow } from '../../../../server/src/contracts/all-videos';
import { type Finding, severityOf } from '../../../../server/src/contracts/findings';
import { ListingBadge } from '../../components/Badges';
import { ProblemItem } from '../../components/FindingItem';
import { Hint, Stack } from '../../components/Layout';
import { Slot } from '../../components/Slot';
import { Thumbnail } from '../../components/Thumbnail';
import { entryPath } from '../../paths';
import { slots } from '../../slots';
import { useFindingText, useText } from '../../translations/useText';
import { useSourceType } from '../sources';

function FindingLine({ finding }: { finding: Finding }): ReactElement {
  return <ProblemItem {...useFindingText(finding)} severity={severityOf(finding)} field={undefined} />;
}

export function VideoCells({ video }: { video: VideoRow }): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const isSingle = useSourceType(video.uid)?.isSingle ?? false;
  const { title, page, locale, providerName, expirationDate, findings } = video;
  return (
    <>
      <td data-column="title">
        <Flex gap={3}>
          <Thumbnail video={video} width={8} />
          <Stack gap={1} alignItems="flex-start">
            <Link tag={RouterLink} to={entryPath(video, isSingle)}>
              {title || t('untitled')}
            </Link>
            {page && <Hint>{page.replace(/^https?:\/\//, '')}</Hint>}
          </Stack>
        </Flex>
      </td>
      <td data-column="locale">{locale && <Typography>{locale}</Typography>}</td>
      <td data-column="provider">{providerName && <Typography>{providerName}</Typography>}</td>
      <td data-column="expirationDate">
        {expirationDate && <Typography>{formatDate(expirationDate, { dateStyle: 'medium' })}</Typography>}
      </td>
      <td data-column="state">
        <Stack gap={1} alignItems="flex-start">
          <ListingBadge listing={video} />
          <Slot items={slots.videoDetails} props={{ video }} />
        </Stack>
      </td>
      <td data-column="findings">
        {findings.length > 0 && (
          <Flex tag="ul" direction="column" alignItems="stretch" gap={2}>
            {findings.map((finding, position) => (
              <FindingLine key={position} finding={finding} />
            ))}
          </Flex>
        )}
      </td>
    </>
  );
}

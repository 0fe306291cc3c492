import { Flex, Link, Typography } from '@strapi/design-system';
import { Play } from '@strapi/icons';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';
import { styled } from 'styled-components';

import type { VideoRow } from '../../../../server/src/contracts/all-videos';
import { type Finding, severityOf } from '../../../../server/src/contracts/findings';
import { useThumbnail } from '../../api/useThumbnail';
import { ListingBadge } from '../../components/Badges';
import { ProblemItem } from '../../components/FindingItem';
import { Hint, Stack } from '../../components/Layout';
import { Slot } from '../../components/Slot';
import { entryPath } from '../../paths';
import { slots } from '../../slots';
import { useFindingText, useText } from '../../translations/useText';
import { useSourceType } from '../sources';

const Image = styled.img`
  width: 100%;
  height: 100%;
  object-fit: cover;
`;

function Thumbnail({ video }: { video: VideoRow }): ReactElement {
  const { image } = useThumbnail(video);
  return (
    <Flex
      width="8rem"
      height="4.5rem"
      shrink={0}
      justifyContent="center"
      background="neutral150"
      hasRadius
      overflow="hidden"
    >
      {image ? <Image {...image} alt="" /> : <Play aria-hidden fill="neutral500" />}
    </Flex>
  );
}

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
          <Thumbnail video={video} />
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

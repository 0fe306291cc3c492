import { Flex } from '@strapi/design-system';
import { Play } from '@strapi/icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { type ThumbnailPlaces, useThumbnail } from '../api/useThumbnail';

const Image = styled.img`
  width: 100%;
  height: 100%;
  object-fit: cover;
`;

/** It stands beside a text that names the video, so it has none of its own. `width` is in `rem`. */
export function Thumbnail({ video, width }: { video: ThumbnailPlaces; width: number }): ReactElement {
  const { image } = useThumbnail(video);
  return (
    <Flex
      width={`${width}rem`}
      height={`${(width * 9) / 16}rem`}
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

import { Link, Typography } from '@strapi/design-system';
import { Image } from '@strapi/icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import type { ResultPreview } from '../../../../../server/src/contracts/admin-api';
import { useThumbnail } from '../../../api/useThumbnail';
import { Hint, Stack } from '../../../components/Layout';
import { formatClockTime } from '../../../components/clock-time';
import { useText } from '../../../translations/useText';

const Frame = styled.div`
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: ${({ theme }) => theme.spaces[1]};
  max-width: 32rem;
  aspect-ratio: 16 / 9;
  overflow: hidden;
  border: 1px solid ${({ theme }) => theme.colors.neutral150};
  border-radius: ${({ theme }) => theme.spaces[2]};
  background: ${({ theme }) => theme.colors.neutral100};

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`;

/** It lies on a picture, so it is the same in both themes. */
const Duration = styled.span`
  position: absolute;
  left: 0.8rem;
  bottom: 0.8rem;
  padding: 0 0.8rem;
  border-radius: 1rem;
  background: #212134;
  color: #fff;
  font-size: 1.2rem;
  line-height: 2rem;
`;

const TwoLines = styled.div`
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
`;

function Thumbnail({ preview }: { preview: ResultPreview }): ReactElement | null {
  const t = useText();
  const { thumbnailUrl } = preview;
  const { image, isLoading } = useThumbnail(preview);

  if (isLoading) return null;
  if (image) return <img {...image} alt={t('preview.thumbnail')} />;
  return (
    <>
      <Image aria-hidden width="2.4rem" height="2.4rem" fill="neutral500" />
      {thumbnailUrl ? (
        <Link href={thumbnailUrl} isExternal color="primary700">
          {t('preview.openThumbnail')}
        </Link>
      ) : (
        <Hint>{t('preview.noThumbnail')}</Hint>
      )}
    </>
  );
}

export function SearchPreview({ preview }: { preview: ResultPreview }): ReactElement {
  const t = useText();
  const crumbs = preview.pageUrl?.split('/').slice(2).filter(Boolean);

  return (
    <Stack gap={2}>
      <Frame>
        <Thumbnail preview={preview} />
        {preview.duration !== null && <Duration>{formatClockTime(preview.duration)}</Duration>}
      </Frame>
      <Stack gap={1}>
        {crumbs && (
          <Hint ellipsis title={preview.pageUrl ?? undefined}>
            {crumbs.join(' › ')}
          </Hint>
        )}
        <TwoLines>
          <Typography
            variant="delta"
            fontWeight="semiBold"
            textColor={preview.title ? 'primary600' : 'neutral600'}
          >
            {preview.title ?? t('untitled')}
          </Typography>
        </TwoLines>
        {preview.description && (
          <TwoLines>
            <Typography variant="pi">{preview.description}</Typography>
          </TwoLines>
        )}
      </Stack>
      <Hint tag="p">{t('preview.note')}</Hint>
    </Stack>
  );
}

import { Flex, Link, Typography } from '@strapi/design-system';
import { useDebounce, useForm, useQueryParams } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';

import { cleanText } from '../../../../server/src/contracts/clean-text';
import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type { MediaFile } from '../../../../server/src/contracts/video';
import { useAdminQuery } from '../../api/hooks';
import { Stack, Wrapping } from '../../components/Layout';
import { Thumbnail } from '../../components/Thumbnail';
import { uploadUrl } from '../../paths';
import { useText } from '../../translations/useText';

/** As long as the side panel's, so that the two share one request. */
const TYPING_PAUSE_MS = 350;
const SHOWN_CHARACTERS = 80;
const NO_THUMBNAIL = { thumbnailUrl: null, thumbnailSrc: null };

type Values = Record<string, unknown>;

interface Playable {
  kind: 'player' | 'file' | 'upload';
  name: string;
  /** Absent for what is no whole URL, such as an embed code. */
  href?: string;
}

function linked(kind: Playable['kind'], value: unknown): Playable[] {
  const text = cleanText(value);
  const href = /^https?:\/\/\S+$/i.test(text) ? text : undefined;
  return text ? [{ kind, name: href ? text.replace(/^https?:\/\/(?:www\.)?/i, '') : text, href }] : [];
}

/** A file's URL takes the place of an upload. */
function playablesOf({ playerUrl, contentUrl, file }: Values): Playable[] {
  const { name = '', url } = (file ?? {}) as Partial<MediaFile> & { name?: string };
  const uploads: Playable[] = url ? [{ kind: 'upload', name, href: uploadUrl(url) }] : [];
  return [...linked('player', playerUrl), ...[...linked('file', contentUrl), ...uploads].slice(0, 1)];
}

/** The fields that hold the video stand further down, so without this an imported video's form would look empty. */
export function CurrentVideo(): ReactElement | null {
  const t = useText();
  const { id } = useParams();
  const [{ query }] = useQueryParams<{ plugins?: { i18n?: { locale?: string } } }>();
  const values = useForm('VideoSitemapCurrentVideo', (form) => form.values as Values);
  const playables = playablesOf(values);
  const { data } = useAdminQuery(
    'POST /entries/:uid/inspection',
    {
      documentId: id === 'create' ? undefined : id,
      locale: query.plugins?.i18n?.locale,
      values: useDebounce(values, TYPING_PAUSE_MS),
    },
    { params: { uid: VIDEO_UID }, skip: playables.length === 0 },
  );
  if (playables.length === 0) return null;

  const preview = data?.state === 'judged' ? data.videos[0]?.preview : undefined;
  return (
    <Flex role="group" aria-label={t('box.current')} gap={4} wrap="wrap">
      <Thumbnail video={preview ?? NO_THUMBNAIL} width={16} />
      <Stack gap={2} flex="1 1 16rem">
        {playables.map(({ kind, name, href }) => {
          const shown = name.length > SHOWN_CHARACTERS ? `${name.slice(0, SHOWN_CHARACTERS)}…` : name;
          return (
            <Wrapping key={kind}>
              <Typography tag="p" variant="pi" fontWeight="bold">
                {t(`box.current.${kind}`)}
              </Typography>
              {href ? (
                <Link href={href} isExternal>
                  {shown}
                </Link>
              ) : (
                <Typography>{shown}</Typography>
              )}
            </Wrapping>
          );
        })}
      </Stack>
    </Flex>
  );
}

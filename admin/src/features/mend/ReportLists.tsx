import { Box, Typography } from '@strapi/design-system';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

import { fieldLabel, FIELDS } from '../../../../server/src/contracts/fields';
import type { MendedVideo, MendReport, WrittenAttribute } from '../../../../server/src/contracts/mend';
import { describeSkip } from '../../../../server/src/contracts/mend-texts';
import { formatClockTime } from '../../components/clock-time';
import { Columns, Hint, Muted, Stack, Wrapping } from '../../components/Layout';
import { DATE_AND_TIME, useText } from '../../translations/useText';
import { captureOpeningFrame, readVideo } from '../lookups';

type Sample = MendReport['samples'][number];

/** Each is a download. */
const FRAMES_SHOWN = 6;

const Item = styled.li`
  padding: ${({ theme }) => theme.spaces[3]} 0;
  border-top: 1px solid ${({ theme }) => theme.colors.neutral150};
`;

function List({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack gap={2}>
      <Typography tag="h3" variant="sigma" textColor="neutral600">
        {title}
      </Typography>
      <ul aria-label={title}>{children}</ul>
    </Stack>
  );
}

function Name({
  video: { title, locale },
  children,
}: {
  video: MendedVideo;
  children?: ReactNode;
}): ReactElement {
  const t = useText();
  return (
    <Wrapping>
      <Typography fontWeight="semiBold">{title || t('untitled')}</Typography>{' '}
      {locale && <Muted>({locale})</Muted>}
      {children}
    </Wrapping>
  );
}

/** What the browser reads from the file, and stores nowhere yet. */
function Captured({
  sample: { field, fileUrl = '' },
  isRead,
}: {
  sample: Sample;
  isRead: boolean;
}): ReactNode {
  const t = useText();
  const [found, setFound] = useState<string | null>();
  useEffect(() => {
    let address: string | undefined;
    async function read(): Promise<string | null> {
      const reading = await readVideo({ url: fileUrl });
      if (field === 'duration') return reading?.duration ? formatClockTime(reading.duration) : null;
      const frame = reading?.isCapturable ? await captureOpeningFrame(reading) : null;
      return frame && (address = URL.createObjectURL(frame));
    }
    if (isRead) void read().then(setFound);
    return () => void (address && URL.revokeObjectURL(address));
  }, [field, fileUrl, isRead]);

  if (!found) return t(found === null ? 'mend.unplayable' : 'mend.fromFile');
  return field === 'duration' ? (
    found
  ) : (
    <Box tag="img" src={found} alt={t('mend.frame')} height="7rem" hasRadius />
  );
}

export function Samples({ samples, isPreview }: { samples: Sample[]; isPreview: boolean }): ReactElement {
  const t = useText();
  const { locale, formatDate } = useIntl();

  function spell({ field }: Sample, value: Sample['before']): string | number {
    if (value === null || value === undefined) return t('mend.empty');
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    const { type } = FIELDS[field];
    if (type === 'media') return t('mend.frame');
    if (type === 'datetime') return formatDate(value, DATE_AND_TIME);
    return typeof value === 'number' && type === 'duration' ? formatClockTime(value) : value;
  }

  const side = (name: 'before' | 'after', content: ReactNode): ReactElement => (
    <Wrapping>
      <Hint tag="p">{t(`mend.${name}`)}</Hint>
      <Typography tag="p">{content}</Typography>
    </Wrapping>
  );

  return (
    <List title={t('mend.samples')}>
      {samples.map((sample, position) => (
        <Item key={position}>
          <Stack gap={1}>
            <Name video={sample}>
              <Muted> · {fieldLabel(sample.field, locale)}</Muted>
            </Name>
            <Columns $min="13rem">
              {side('before', spell(sample, sample.before))}
              {side(
                'after',
                isPreview && sample.fileUrl ? (
                  <Captured sample={sample} isRead={position < FRAMES_SHOWN} />
                ) : (
                  spell(sample, sample.after)
                ),
              )}
            </Columns>
          </Stack>
        </Item>
      ))}
    </List>
  );
}

export function Attributes({ attributes }: { attributes: WrittenAttribute[] }): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  return (
    <List title={t('mend.attributes')}>
      {attributes.map(({ field, ...place }, position) => (
        <Item key={position}>
          <Wrapping>
            <Typography>{t('mend.attribute', { ...place, field: fieldLabel(field, locale) })}</Typography>
          </Wrapping>
        </Item>
      ))}
    </List>
  );
}

export function SkippedVideos({ report: { skipped, skippedCount } }: { report: MendReport }): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const more = skippedCount - skipped.length;
  return (
    <List title={t('mend.skipped')}>
      {skipped.map((video, position) => (
        <Item key={position}>
          <Name video={video}>
            <Typography tag="p">{describeSkip(video, locale)}</Typography>
          </Name>
        </Item>
      ))}
      {more > 0 && (
        <Item>
          <Muted>{t('mend.skipped.more', { count: more })}</Muted>
        </Item>
      )}
    </List>
  );
}

import { Button, Flex, Typography } from '@strapi/design-system';
import { Download } from '@strapi/icons';
import { pick } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import type { VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { useDownload } from '../../api/useDownload';
import { Slot } from '../../components/Slot';
import { slots } from '../../slots';
import { useText } from '../../translations/useText';
import { MuteButton } from './MuteButton';
import type { Selection } from './useSelection';
import type { VideosView } from './useVideosView';

function ExportButton({
  view: { where, sort },
  selection: { videos },
  disabled,
}: {
  view: VideosView;
  selection: Selection;
  disabled: boolean;
}): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const [download, loading] = useDownload('GET /export/found', 'videos.csv', t('videos.export.failed'));
  const selected =
    videos.length > 0
      ? JSON.stringify(videos.map((one) => [one.documentId, one.locale, one.item]))
      : undefined;
  return (
    <Button
      variant="tertiary"
      startIcon={<Download />}
      loading={loading}
      disabled={disabled}
      onClick={() => download({ ...where, sort, selected, language: locale })}
    >
      {t('videos.export')}
    </Button>
  );
}

interface ActionBarProps {
  view: VideosView;
  choices: VideoChoices | undefined;
  /** Of the present filters. `undefined` while it is counted. */
  total: number | undefined;
  selection: Selection;
}

/** Its actions are for the selected videos, or without any, for all that the filters find. */
export function ActionBar({ view, choices, total, selection }: ActionBarProps): ReactElement {
  const t = useText();
  const { code } = view.where;
  const videos = selection.videos.map((video) => pick(video, ['uid', 'documentId', 'locale', 'item']));
  const isSelection = videos.length > 0;
  const target = {
    where: isSelection ? { videos } : view.where,
    count: isSelection ? videos.length : (total ?? 0),
    isSelection,
  };
  const counted = isSelection
    ? t('videos.selected', { count: videos.length, total: total ?? 0 })
    : t('videos.count', { count: total ?? 0 });

  return (
    <Flex justifyContent="space-between" gap={2} wrap="wrap">
      <Typography role="status" fontWeight="semiBold">
        {total === undefined ? t('loading') : counted}
      </Typography>
      <Flex gap={2} wrap="wrap">
        {code && <Slot items={slots.kindActions} props={{ ...target, code }} />}
        <Slot items={slots.videoActions} props={target} />
        {code && choices && <MuteButton code={code} choices={choices} />}
        <ExportButton view={view} selection={selection} disabled={!total} />
      </Flex>
    </Flex>
  );
}

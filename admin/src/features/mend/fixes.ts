import type { FindingCode } from '../../../../server/src/contracts/findings';
import type { SettingKey } from '../../../../server/src/contracts/settings';
import type { VideoField } from '../../../../server/src/contracts/video';
import type { Choice } from './choice';

/** What the form opens with, or the settings, or both. */
export interface Fix {
  choice?: Partial<Choice>;
  setting?: SettingKey;
}

const set = (field: VideoField): Fix => ({ choice: { kind: 'set', field } });
const fill = (field: VideoField, text = ''): Fix => ({ choice: { kind: 'fill', field, text } });
const replace = (...fields: VideoField[]): Fix => ({ choice: { kind: 'replace', fields } });

const SETTING: Fix = { setting: 'pagePattern' };
const MOVED_PAGE: Fix = { ...replace('pageUrl'), ...SETTING };

/**
 * Only the issues that one edit can fix in many videos. A deliberate choice is no issue, and clearing a value,
 * shortening a text or excluding a video is no fix: it hides the issue, and the site loses something.
 */
const FIXES: Partial<Record<FindingCode, Fix>> = {
  'page-missing': { ...fill('pageUrl'), ...SETTING },
  'page-invalid': replace('pageUrl'),
  'page-foreign': MOVED_PAGE,
  'page-absolute': { choice: { kind: 'repair', repair: 'page-absolute' } },
  'title-missing': { choice: { kind: 'lookUp' } },
  'description-missing': fill('description', '{title}'),
  'thumbnail-missing': { choice: { kind: 'capture' } },
  'thumbnail-invalid': replace('thumbnailUrl'),
  'video-missing': fill('contentUrl'),
  'video-invalid': replace('contentUrl', 'playerUrl'),
  'video-is-page': replace('contentUrl', 'playerUrl'),
  'url-expiring': replace('contentUrl', 'playerUrl', 'thumbnailUrl'),
  'format-unsupported': replace('contentUrl', 'thumbnailUrl'),
  'countries-invalid': set('countries'),
  'platforms-invalid': set('platforms'),
  'draft-missing': { choice: { kind: 'unpublish' } },
  duplicate: SETTING,
  'player-rewritten': { choice: { kind: 'repair', repair: 'player-rewritten' } },
  'player-unknown': { setting: 'embedHosts' },
  'player-not-embeddable': { ...replace('playerUrl'), setting: 'embedHosts' },
  'live-page-unreachable': MOVED_PAGE,
  'live-page-redirect': MOVED_PAGE,
  'live-page-canonical': MOVED_PAGE,
  'google-canonical': MOVED_PAGE,
  'live-thumbnail-unreachable': replace('thumbnailUrl'),
  'live-thumbnail-invalid': replace('thumbnailUrl'),
  'live-thumbnail-small': replace('thumbnailUrl'),
  'live-file-unreachable': replace('contentUrl'),
  'live-file-invalid': replace('contentUrl'),
  'live-address-private': { ...replace('contentUrl', 'playerUrl', 'thumbnailUrl'), ...SETTING },
};

export const fixOf = (code: FindingCode): Fix => FIXES[code] ?? {};

// The Content Manager keeps the form that it stored at a site's first start. What a team has not changed of it is renewed.
import type { Core } from '@strapi/strapi';

import { spellRows } from '../../contracts/fields/form';
import { PLUGIN_ID, VIDEO_UID } from '../../contracts/ids';
import { VIDEO_FIELDS } from '../../contracts/video';
import { VIDEO_LAYOUT } from './form-layout';

/** Raise it with a change of the form's rows or English texts, and add the former ones below. */
const FORM_VERSION = 2;

const FORMER_END =
  'publicationDate expirationDate, countries countriesRule, platforms platformsRule, uploader uploaderUrl, ' +
  'rating viewCount, familyFriendly requiresSubscription, live excludeFromSitemap';
const FIRST_ROWS =
  'title slug, description, playerUrl duration, file thumbnail, contentUrl thumbnailUrl, pageUrl, tags, chapters, ' +
  FORMER_END;
const FORMER_LAYOUTS = [
  { rows: FIRST_ROWS, appended: 'captions transcript liveStart liveEnd' },
  {
    rows:
      'title slug, description, file thumbnail, duration tags, chapters, captions transcript, contentUrl playerUrl, ' +
      `pageUrl thumbnailUrl, ${FORMER_END}, liveStart liveEnd`,
    appended: '',
  },
];

const FORMER_TEXTS = new Set([
  'Page address',
  'File address',
  'Player address',
  'Thumbnail address',
  'The last part of the page’s address. Left empty, it is made from the title.',
  'Only if the page is not at the usual address: a full address, or a path such as /about.',
  'The file’s address becomes public. For a paid video, give only a player.',
  'Viewers must log in or pay.',
]);

type Rows = { name: string; size: number }[][];
type Texts = Partial<Record<'label' | 'description', string>>;

interface Configuration {
  layouts: { edit: Rows };
  metadatas: Partial<Record<string, Partial<Record<'edit' | 'list', Texts>>>>;
}

const isOurs = ({ name }: { name: string }): boolean => (VIDEO_FIELDS as readonly string[]).includes(name);

/** Strapi has appended the fields that came later, and those that the app has added. The latter stay at the end. */
function renewedRows(stored: Rows): Rows {
  for (const { rows, appended } of FORMER_LAYOUTS) {
    const count = rows.split(',').length;
    const [start, rest] = [stored.slice(0, count), stored.slice(count)];
    const isResized = start.some((row) => row.some(({ size }) => size * row.length !== 12));
    if (isResized || spellRows(start) !== rows || spellRows([rest.flat().filter(isOurs)]) !== appended)
      continue;
    const added = rest.map((row) => row.filter((field) => !isOurs(field))).filter((row) => row.length > 0);
    return [...VIDEO_LAYOUT.layouts.edit, ...added];
  }
  return stored;
}

function renewTexts(stored: Texts | undefined, present: Texts): void {
  for (const key of ['label', 'description'] as const)
    if (stored && FORMER_TEXTS.has(stored[key] ?? '')) stored[key] = present[key];
}

/** Runs once, so that a team may go back to a former label. */
export async function migrateForm(strapi: Core.Strapi): Promise<void> {
  const place = { type: 'plugin', name: PLUGIN_ID, key: 'form_version' };
  if (Number(await strapi.store.get(place)) >= FORM_VERSION) return;
  const types = strapi.plugin('content-manager').service('content-types');
  const { layouts, metadatas }: Configuration = await types.findConfiguration({ uid: VIDEO_UID });
  for (const field of VIDEO_FIELDS)
    for (const view of ['edit', 'list'] as const)
      renewTexts(metadatas[field]?.[view], VIDEO_LAYOUT.metadatas[field][view]);
  const renewed = { metadatas, layouts: { ...layouts, edit: renewedRows(layouts.edit) } };
  await types.updateConfiguration({ uid: VIDEO_UID }, renewed);
  await strapi.store.set({ ...place, value: FORM_VERSION });
}

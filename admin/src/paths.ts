import { PLUGIN_ID, VIDEO_UID } from '../../server/src/contracts/ids';

const entriesOf = (uid: string): string => `/content-manager/collection-types/${uid}`;

export const PATHS = {
  overview: `/plugins/${PLUGIN_ID}`,
  /** Leads to the first topic. */
  settings: `/plugins/${PLUGIN_ID}/settings`,
  guide: `/plugins/${PLUGIN_ID}/guide`,
  searchConsole: `/plugins/${PLUGIN_ID}/search-console`,
  history: `/plugins/${PLUGIN_ID}/history`,
  newVideo: `${entriesOf(VIDEO_UID)}/create`,
};

export function entryPath(
  entry: { uid: string; documentId: string; locale: string | null },
  isSingle: boolean,
): string {
  const search = entry.locale ? `?plugins[i18n][locale]=${encodeURIComponent(entry.locale)}` : '';
  if (isSingle) return `/content-manager/single-types/${entry.uid}${search}`;
  return `${entriesOf(entry.uid)}/${encodeURIComponent(entry.documentId)}${search}`;
}

/** The admin may be served from another origin than Strapi's uploads. */
export function uploadUrl(url: string): string {
  return /^\/(?!\/)/.test(url) ? `${Reflect.get(window.strapi, 'backendURL')}${url}` : url;
}

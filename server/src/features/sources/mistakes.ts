import { placeholdersIn } from '../../contracts/page-pattern';
import type { Settings } from '../../contracts/settings';
import type { SourceSetting } from '../../contracts/sources';
import { spellingFlaw, samePageFlaw, mistakesAt, timeFlaw } from '../../settings/mistakes';
import type { Flaw, Mistake } from '../../settings/mistakes';
import { resolveSites } from '../../video/sites';
import type { Models } from './mapping/models';

/** Publishing replaces the rows of an entry and of its components. `isReplaced` says so of the rows of `uid`. */
function movesOnPublish(
  models: Models,
  uid: string,
  [name = '', ...rest]: string[],
  isReplaced = false,
): boolean {
  const model = models(uid);
  const moves = model?.kind === 'component' ? isReplaced : model?.hasDrafts === true;
  if (rest.length === 0) return name === 'id' && moves;
  return (model?.attributes.get(name)?.targets ?? []).some((to) => movesOnPublish(models, to, rest, moves));
}

function isTime(models: Models, uid: string, [name = '', ...rest]: string[]): boolean {
  const attribute = models(uid)?.attributes.get(name);
  if (rest.length === 0) return attribute?.type === 'datetime' || attribute?.type === 'timestamp';
  return (attribute?.targets ?? []).some((to) => isTime(models, to, rest));
}

function sourceFlaw(
  { uid, pagePattern: given, each, filters, fields }: SourceSetting,
  models: Models,
): Flaw | null {
  const model = models(uid);
  if (!model || given === undefined) return null;
  const ownName = fields.slug || model.attributes.has('slug') ? 'slug' : 'documentId';
  const misspelt = spellingFlaw(given, (name) =>
    model.attributes.has(name.split('.')[0] ?? '') ? name : ownName,
  );
  if (misspelt) return misspelt;

  /** A path that the item lacks starts at the entry, and every item has an `id`. */
  function namesOf(path: string): string[][] {
    const starts = each && !path.startsWith('$.') ? [`${each}.`, ...(path === 'id' ? [] : [''])] : [''];
    return starts.map((start) => (start + path).replace(/^\$\./, '').split('.'));
  }

  const value = placeholdersIn(given).reduce((pattern, { text, path }) => {
    if (!namesOf(path).some((names) => movesOnPublish(models, uid, names))) return pattern;
    const holder = model.attributes.get(path.replace(/^\$\.|\.id$/g, ''));
    const lasting =
      holder?.type === 'relation' || path === '$.id' ? path.replace(/id$/, 'documentId') : 'documentId';
    return pattern.replace(text, () => text.replace(path, () => lasting));
  }, given);
  if (value !== given) return { reason: 'pattern-row-id', given, value };
  const timed = timeFlaw(given, (path) => namesOf(path).some((names) => isTime(models, uid, names)));
  if (timed) return timed;
  // Filters may leave a single entry.
  return model.kind === 'singleType' || filters || fields.pageUrl ? null : samePageFlaw(given, ownName);
}

export function unknownSiteMistakes(
  { siteUrl: given }: SourceSetting,
  settings: Settings,
  parent: string[],
): Mistake[] {
  const origins = given && resolveSites(settings, '')?.origins;
  if (!origins || origins.includes(new URL(given).origin)) return [];
  return [{ path: [...parent, 'siteUrl'], reason: 'site-unknown', given, value: given }];
}

export function sourceMistakes(source: SourceSetting, models: Models, parent: string[] = []): Mistake[] {
  return mistakesAt([...parent, 'pagePattern'], sourceFlaw(source, models));
}

import { SOURCE_LIMITS } from '../../../contracts/sources';
import type { SourceSetting } from '../../../contracts/sources';
import type { Suggestion } from '../contract';
import { ancestorsOf, leavesOf } from './leaves';
import type { Leaf, Reach } from './leaves';
import { isLink } from './models';
import type { Model, Models } from './models';
import { ALIAS_PATH } from './paths';
import { detailsOf, fieldsOf, isRich, isTagList, mergeFields, named, typed } from './suggest-fields';
import type { Test } from './suggest-fields';
import { isMuxId, isText, playbackIn, plainName, speaksOfVideo } from './suggest-playback';

type List = Pick<SourceSetting, 'each' | 'components'>;

/** A suggestion, with the attributes that its video is read from. */
interface Found extends Suggestion {
  playing: Leaf[];
}

const isSingle: Test = (leaf) => ancestorsOf(leaf).every(({ attribute }) => !attribute.many);
const mayHoldVideos: Test = ({ name, attribute }) => {
  const names = [name, ...attribute.targets].join(' ');
  return attribute.type !== 'relation' || speaksOfVideo(names) || /lesson|episode|asset|media/i.test(names);
};

/** Deep into components, and along the relations that lead to videos, but never back to a type on the way. */
const TO_VIDEOS: Reach = {
  depth: 5,
  leaves: 5_000,
  follows: (relation) =>
    (mayHoldVideos(relation) || isTagList(relation)) &&
    ![relation, ...ancestorsOf(relation)].some(({ uid }) => relation.attribute.targets.includes(uid)),
};

const fromEntry = (leaf: Leaf): Leaf => ({ ...leaf, path: `$.${leaf.path}` });

/** A Mux asset plays once it is ready, and a signed one only with a token. Filters choose whole entries, not items. */
function onlyPlayable(source: SourceSetting, members: Leaf[]): SourceSetting {
  const asset = members.find(isMuxId);
  if (!asset) return source;
  const signed = members.find(named(/^signed$/, typed('boolean')));
  const ready = members.find(named(/^isready$/, typed('boolean')));
  const error = members.find(named(/^errormessage$/, isText));
  if (source.each) {
    const populate = [ready, error].flatMap((leaf) => leaf?.path ?? []);
    const fields = mergeFields([source.fields, signed ? { excludeFromSitemap: signed.path } : {}]);
    return { ...source, fields, ...(populate.length > 0 && { populate }) };
  }
  const unsetOr = ({ name }: Leaf, value: unknown): object => ({
    $or: [{ [name]: value }, { [name]: { $null: true } }],
  });
  const all = [
    signed && unsetOr(signed, false),
    ready && { [ready.name]: true },
    error && unsetOr(error, ''),
  ];
  const [only, ...more] = all.filter((condition) => condition !== undefined);
  if (!only) return source;
  const filter = more.length > 0 ? { $and: [only, ...more] } : only;
  return {
    ...source,
    filters: ancestorsOf(asset).reduceRight((inner, { name }) => ({ [name]: inner }), filter),
  };
}

function pagePatternOf({ kind, routeName, attributes }: Model, own: Leaf[], prefix: string): string {
  if (attributes.has('url_alias')) return `/{${prefix}${ALIAS_PATH}}`;
  if (kind === 'singleType') return /^home-?(?:page)?$/.test(routeName) ? '/' : `/${routeName}`;
  const slug =
    own.find(named(/^slug$/, typed('uid', 'string'))) ??
    own.find((leaf) => leaf.name !== 'documentId' && typed('uid')(leaf));
  return `${plainName(routeName) === 'pages' ? '' : `/${routeName}`}/{${prefix}${slug?.path ?? 'documentId'}}`;
}

/** One source for the video components of a zone. One whose attribute means something else in another stays apart. */
function mergeComponents(found: Found[], leavesIn: (component: string) => Leaf[]): Found[] {
  const componentOf = ({ source }: Found): string => source.components?.[0] ?? '';
  const playsAlike = (a: Found, b: Found): boolean =>
    a.playing.every(({ path, attribute }) => {
      const twin = leavesIn(componentOf(b)).find((leaf) => leaf.path === path);
      const plays = found.some(
        (one) => componentOf(one) === componentOf(b) && one.playing.some((leaf) => leaf.path === path),
      );
      return !twin || (plays && isLink(twin.attribute) === isLink(attribute));
    });
  const merged: Found[] = [];
  for (const one of found)
    if (merged.every((other) => playsAlike(one, other) && playsAlike(other, one))) merged.push(one);
  const [first] = merged;
  if (!first) return found;

  const components = [...new Set(merged.map(componentOf))];
  const populate = [...new Set(merged.flatMap(({ source }) => source.populate ?? []))];
  const fields = mergeFields(merged.map(({ source }) => source.fields));
  const source = { ...first.source, components, fields, ...(populate.length > 0 && { populate }) };
  return [
    { ...first, place: `${source.each} (${components.join(', ')})`, source },
    ...found.filter((one) => !merged.includes(one)),
  ];
}

/** A source for each way in which a type seems to hold videos, judged by its attributes' names and types. */
export function suggestSources(models: Models, model: Model): Suggestion[] {
  const { uid } = model;
  const known = new Map<string, Leaf[]>();
  const leavesIn = (holder: string): Leaf[] =>
    known.get(holder) ?? known.set(holder, leavesOf(models, holder, TO_VIDEOS)).get(holder) ?? [];
  const entryLeaves = leavesIn(uid);
  const entryDetails = detailsOf(entryLeaves, null);

  function sourceOf(list: List, fields: SourceSetting['fields']): SourceSetting {
    const prefix = list.each ? '$.' : '';
    const robots = entryDetails.find(named(/robots$/, typed('string', 'text', 'enumeration')));
    const own = entryLeaves.filter(({ parent }) => !parent);
    const pagePattern = pagePatternOf(model, own, prefix);
    return { uid, pagePattern, ...list, fields, ...(robots && { robots: prefix + robots.path }) };
  }

  function suggestionsIn(leaves: Leaf[], list: List): Found[] {
    const place = (paths: string[]): string =>
      list.components?.[0] ? `${list.each} (${list.components[0]})` : (list.each ?? paths.join(', '));
    const outer = list.each ? [entryDetails.map(fromEntry)] : [];
    const reachable = leaves.filter((leaf) => isSingle(leaf) && ancestorsOf(leaf).every(mayHoldVideos));

    return [...new Set(reachable.map(({ parent }) => parent))].flatMap((holder): Found[] => {
      const members = reachable.filter(({ parent }) => parent === holder);
      const hints = members.map((leaf) => playbackIn(leaf, members, list.components !== undefined));
      const playing = members.filter((_, position) => hints[position]);
      if (playing.length === 0) return [];
      const holders = holder ? [holder, ...ancestorsOf(holder).reverse(), null] : [null];
      const groups = [...holders.map((one) => detailsOf(leaves, one)), ...outer];
      const fields = fieldsOf(
        hints.filter((hint) => hint !== null),
        groups,
        !list.each,
      );
      return [
        {
          kind: list.each ? 'each' : 'fields',
          place: place(holder ? [holder.path] : playing.map(({ path }) => path)),
          source: onlyPlayable(sourceOf(list, fields), members),
          playing,
        },
      ];
    });
  }

  function suggestionsInList({ path: each, attribute: { type, targets } }: Leaf): Found[] {
    if (type !== 'dynamiczone') return targets.flatMap((target) => suggestionsIn(leavesIn(target), { each }));
    const found = targets.flatMap((target) =>
      suggestionsIn(leavesIn(target), { each, components: [target] }),
    );
    return mergeComponents(found, leavesIn);
  }

  const fitsItem: Test = ({ path }) => path.length <= SOURCE_LIMITS.itemPathLength;
  const lists = entryLeaves.filter(
    (leaf) =>
      leaf.attribute.many &&
      leaf.attribute.type !== 'media' &&
      fitsItem(leaf) &&
      [leaf, ...ancestorsOf(leaf)].every(mayHoldVideos),
  );
  const texts = entryLeaves.filter(
    (leaf) => isRich(leaf) && fitsItem(leaf) && ancestorsOf(leaf).every(typed('component', 'dynamiczone')),
  );
  const discover = [...new Set(texts.map(({ path }) => path))].slice(0, SOURCE_LIMITS.listLength);
  const held = [...suggestionsIn(entryLeaves, {}), ...lists.flatMap(suggestionsInList)];
  const distinct = new Map(
    held.map(({ kind, place, source }) => [JSON.stringify(source), { kind, place, source }]),
  );

  const found = [...distinct.values()];
  if (discover.length > 0) {
    const source = { ...sourceOf({}, fieldsOf([], [entryDetails], false)), discover };
    found.push({ kind: 'discover', place: discover.join(', '), source });
  }
  return found.length > 0
    ? found
    : [{ kind: 'none', place: '', source: sourceOf({}, fieldsOf([], [entryDetails], true)) }];
}

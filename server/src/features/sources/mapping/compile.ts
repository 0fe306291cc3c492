import { VIDEO_UID } from '../../../contracts/ids';
import { placeholdersIn } from '../../../contracts/page-pattern';
import type { FieldForm, SourceReason, SourceSetting } from '../../../contracts/sources';
import { VIDEO_FIELDS } from '../../../contracts/video';
import type { VideoField } from '../../../contracts/video';
import { trailsOfFilters } from './filters';
import { originsOf } from './mapping';
import type { Form, Mapping } from './mapping';
import { isAdminModel } from './models';
import type { Model, Models } from './models';
import { Refusal, parsePath, parseTemplate, trace } from './paths';
import type { Path, Step, Trail } from './paths';
import { emptyPlan, include, routesOf } from './plan';

export interface SourceProblem {
  /** The keys below the source, such as `fields` and `title`. */
  at: string[];
  reason: SourceReason;
  value: string;
}

export interface Compiled {
  /** Without the paths that have a problem. `null` where that could list what must not be listed. */
  mapping: Mapping | null;
  problems: SourceProblem[];
}

/** What a path may end at, and the refusal if it does not. */
type Ending = { accepts(step: Step): boolean; reason: SourceReason };

const TEXT_TYPES = ['richtext', 'blocks', 'text', 'string', 'json'];

const ENDINGS = {
  value: {
    accepts: ({ target, attribute }) => !target || attribute.type === 'media',
    reason: 'path-no-value',
  },
  items: { accepts: ({ target }) => target !== undefined, reason: 'path-no-items' },
  text: { accepts: ({ attribute }) => TEXT_TYPES.includes(attribute.type), reason: 'path-no-text' },
  anything: { accepts: () => true, reason: 'path-unknown' },
} satisfies Record<string, Ending>;

/** Read as empty, these would show a video where or when it is not allowed. */
const GUARDING_FIELDS: string[] = [
  ...['countries', 'countriesRule', 'platforms', 'platformsRule', 'requiresSubscription', 'familyFriendly'],
  ...['publicationDate', 'expirationDate', 'excludeFromSitemap', 'pageUrl', 'slug'],
];

const canDoWithout = ({ at: [key, field = ''] }: SourceProblem): boolean =>
  key === 'discover' || key === 'populate' || (key === 'fields' && !GUARDING_FIELDS.includes(field));

export const canBeSource = (model: Model | undefined): model is Model =>
  model !== undefined && model.kind !== 'component' && model.uid !== VIDEO_UID && !isAdminModel(model.uid);

/** Checks a source against the models, and works out what to load for it. */
export function compile(setting: SourceSetting, models: Models): Compiled {
  const { uid, components } = setting;
  if (!canBeSource(models(uid))) {
    return { mapping: null, problems: [{ at: ['uid'], reason: 'source-type', value: uid }] };
  }
  const problems: SourceProblem[] = [];
  const used: Trail[] = [];
  const uses: Mapping['uses'] = [];
  let itemTrails: Trail[] = [[]];

  function noteUses(at: string[], trails: Trail[]): void {
    uses.push(...trails.map((trail) => ({ at, names: trail.map(({ name }) => name) })));
  }

  function attempt<Result>(at: string[], work: () => Result): Result[] {
    const usedBefore = used.length;
    try {
      const result = work();
      noteUses(at, used.slice(usedBefore));
      return [result];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ at, reason: error.reason, value: error.value });
      return [];
    }
  }

  const trailsOf = (path: Path): Trail[] =>
    (path.fromEntry ? [[]] : itemTrails).flatMap((start: Trail) =>
      trace(models, start.at(-1)?.target ?? uid, path).map((trail) => [...start, ...trail]),
    );

  function check(path: Path, { accepts, reason }: Ending): Trail[] {
    const trails = trailsOf(path);
    const accepted = trails.filter((trail) => trail.slice(-1).every(accepts));
    if (accepted.length === 0) throw new Refusal(trails.length > 0 ? reason : 'path-unknown', path.text);
    return accepted;
  }

  function use(path: Path, ending: Ending): Path {
    used.push(...check(path, ending));
    return path;
  }

  /** For what belongs to the page rather than the video: a path that the item lacks starts at the entry. */
  function useNearest(text: string, ending: Ending): Path {
    const path = parsePath(text);
    return use(trailsOf(path).length > 0 ? path : { ...path, fromEntry: true }, ending);
  }

  function formOf(field: VideoField, form: FieldForm): Form {
    if (typeof form !== 'string') return { value: form.value };
    if (/[{}]/.test(form)) {
      return {
        parts: parseTemplate(form).map((part) =>
          typeof part === 'string' ? part : use(part, ENDINGS.value),
        ),
      };
    }
    const path = parsePath(form);
    if (field !== 'chapters' || !trailsOf(path).some((trail) => trail.at(-1)?.target))
      return { path: use(path, ENDINGS.value) };
    for (const part of ['name', 'start']) use(parsePath(`${path.text}.${part}`), ENDINGS.value);
    return { path };
  }

  function chooseItems(text: string): Path {
    const path = parsePath(text);
    itemTrails = check(path, ENDINGS.items);
    return path;
  }

  const [each = null] = attempt(['each'], () => (setting.each ? chooseItems(setting.each) : null));
  for (const component of components ?? []) {
    const isThere = itemTrails.some((trail) => trail.at(-1)?.target === component);
    if (!isThere && problems.length === 0)
      problems.push({ at: ['components'], reason: 'source-components', value: component });
  }
  if (problems.length > 0) return { mapping: null, problems };
  if (components) itemTrails = itemTrails.filter((trail) => components.includes(trail.at(-1)?.target ?? ''));
  used.push(...itemTrails);
  if (each) noteUses(['each'], itemTrails);

  const fields = new Map<VideoField, Form[]>();
  for (const field of VIDEO_FIELDS) {
    const forms = [setting.fields[field] ?? []].flat();
    if (forms.length > 0)
      fields.set(
        field,
        forms.flatMap((form) => attempt(['fields', field], () => formOf(field, form))),
      );
  }

  const placeholders = new Map<string, Path>();
  for (const text of new Set(placeholdersIn(setting.pagePattern ?? '').map(({ path }) => path))) {
    if (text === 'locale' || (text === 'slug' && fields.has('slug'))) continue;
    for (const path of attempt(['pagePattern'], () => useNearest(text, ENDINGS.value))) {
      // As the video's own slug, a `transform` can change it.
      if (text === 'slug') fields.set('slug', [{ path }]);
      else placeholders.set(text, path);
    }
  }

  const discover = (setting.discover ?? []).flatMap((text) =>
    attempt(['discover'], () => use(parsePath(text), ENDINGS.text)),
  );
  const [robots = null] = attempt(['robots'], () =>
    setting.robots ? useNearest(setting.robots, ENDINGS.value) : null,
  );
  for (const text of setting.populate ?? []) attempt(['populate'], () => useNearest(text, ENDINGS.anything));
  const filtered = attempt(['filters'], () => trailsOfFilters(models, uid, setting.filters)).flat();
  noteUses(['filters'], filtered);
  if (!problems.every(canDoWithout)) return { mapping: null, problems };

  const [plan, watched] = [emptyPlan(uid), emptyPlan(uid)];
  for (const name of ['documentId', 'locale', 'createdAt', 'updatedAt']) plan.scalars.add(name);
  for (const trail of used) include(plan, trail);
  for (const trail of [...used, ...filtered]) include(watched, trail);
  const origins = originsOf({ fields, each, placeholders });
  return {
    mapping: {
      setting,
      each,
      placeholders,
      fields,
      discover,
      robots,
      origins,
      plan,
      routes: routesOf(watched),
      uses,
    },
    problems,
  };
}

import { SOURCE_LIMITS } from '../../../contracts/sources';
import type { SourceReason } from '../../../contracts/sources';
import { isAdminModel, isLink } from './models';
import type { Attribute, Models } from './models';

export interface Path {
  text: string;
  /** Written with `$.`, so it starts at the entry even where `each` gives items. */
  fromEntry: boolean;
  names: string[];
}

export interface Step {
  name: string;
  attribute: Attribute;
  /** The model that the step leads to, if it is a link. */
  target?: string;
}

/** One way in which a path runs through the models. It ends where the path does, or where it enters JSON. */
export type Trail = Step[];

/** Why a value of a source is refused. */
export class Refusal extends Error {
  constructor(
    readonly reason: SourceReason,
    readonly value: string,
  ) {
    super(reason);
  }
}

const PLACEHOLDER = /\{([^{}]*)\}/g;

/** Where Webtools keeps an entry's URL. No role can be given its hidden type, so it counts as part of the entry. */
export const ALIAS_PATH = 'url_alias.url_path';

const NAME = /^[\p{L}\p{N}_@:-]+$/u;
const JSON_HOLDERS = new Set(['json', 'text', 'string']);

export function parsePath(typed: string): Path {
  const text = typed.trim();
  const fromEntry = text.startsWith('$.');
  const names = text.slice(fromEntry ? 2 : 0).split('.');
  if (names.length > SOURCE_LIMITS.pathDepth || !names.every((name) => NAME.test(name))) {
    throw new Refusal('path-syntax', text);
  }
  return { text, fromEntry, names };
}

/** Fixed texts and paths, in turn. */
export function parseTemplate(template: string): (string | Path)[] {
  return template.split(PLACEHOLDER).map((part, position) => {
    if (position % 2 === 1) return parsePath(part);
    if (/[{}]/.test(part)) throw new Refusal('path-syntax', template);
    return part;
  });
}

/** A sitemap is public, so what Strapi keeps from its own API stays out of it. */
export function objectionTo(attribute: Attribute): SourceReason | null {
  if (attribute.type === 'password') return 'path-password';
  if (attribute.targets.some(isAdminModel)) return 'path-admin';
  if (attribute.isPrivate) return 'path-private';
  return attribute.type === 'relation' && attribute.targets.length === 0 ? 'path-unreadable' : null;
}

/** Every way that a path takes from a model: none if it does not exist, several through a dynamic zone. */
export function trace(models: Models, uid: string, path: Path, depth = 0): Trail[] {
  const name = path.names[depth] ?? '';
  const attribute = models(uid)?.attributes.get(name);
  if (!attribute) return [];
  const objection = objectionTo(attribute);
  if (objection) throw new Refusal(objection, path.text);

  const isLast = depth === path.names.length - 1;
  if (!isLink(attribute)) return isLast || JSON_HOLDERS.has(attribute.type) ? [[{ name, attribute }]] : [];
  return attribute.targets.flatMap((target) =>
    (isLast ? [[]] : trace(models, target, path, depth + 1)).map((rest) => [
      { name, attribute, target },
      ...rest,
    ]),
  );
}

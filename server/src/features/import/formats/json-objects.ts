import { JSONParser, TokenType } from '@streamparser/json';

import { IMPORT_LIMITS } from '../contract';
import { excerpt } from '../../../platform/text';
import { ImportRefusal } from '../rows/refusal';
import { isObject } from './json-values';
import type { Fields } from './json-values';

/** An object at the top of a file, or in one of its lists. It comes without the members of its own lists. */
export interface JsonObject {
  object: Fields;
  /** In the order in which the objects end. */
  position: number;
  /** The position of the first object in its lists, or its own if they have none. */
  firstWithin: number;
  /** Whether it stands in another object's list. */
  isWrapped: boolean;
  hasList: boolean;
}

/** The lists under these keys are read one member at a time. yt-dlp's playlists have `entries`, also nested. */
const LISTS = new Set<unknown>([
  'entries',
  'videos',
  'items',
  'data',
  'results',
  'result',
  'records',
  'list',
]);

/** Pushes each object to `found` as it ends. Only the one being read is held, and those around it. */
function createObjectParser(found: JsonObject[]): { write(text: string): void; end(): void } {
  const parser = new JSONParser({ separator: '' });
  let [line, depth, elements, characters, count, objects] = [1, 0, 0, 0, 0, 0];
  /** By depth, how many objects had ended when the open one began. */
  const starts: number[] = [];

  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
    if (token !== TokenType.LEFT_BRACE && token !== TokenType.LEFT_BRACKET) return;
    starts[depth] = objects;
    if (++depth > IMPORT_LIMITS.nesting)
      throw new ImportRefusal('file-nesting', { line, limit: IMPORT_LIMITS.nesting });
    if (++elements > IMPORT_LIMITS.entryElements) throw new ImportRefusal('file-entry-large', { line });
  };
  parser.onValue = ({ value, parent, stack }) => {
    const isListed =
      Array.isArray(parent) && stack.every(({ key }) => typeof key !== 'string' || LISTS.has(key));
    if (stack.length > 0 && !isListed) return;
    if (isListed) parent.pop();
    [elements, characters] = [0, 0];
    if (++count > IMPORT_LIMITS.rows) throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
    if (!isObject(value)) return;
    const keys = Object.keys(value);
    if (keys.length > IMPORT_LIMITS.entryElements) throw new ImportRefusal('file-entry-large', { line });
    found.push({
      object: value,
      position: objects++,
      firstWithin: starts[stack.length] ?? 0,
      isWrapped: stack.some(({ key }) => typeof key === 'string'),
      hasList: keys.some((key) => LISTS.has(key) && Array.isArray(value[key])),
    });
  };
  parser.onError = (error) => {
    if (error instanceof ImportRefusal) throw error;
    const cause = excerpt(error.message.replace(/ (?:at chunk position|at position|in state) .*/s, ''));
    throw new ImportRefusal('file-malformed.json', { line, cause });
  };

  return {
    write(text) {
      // Line by line, since the parser counts none.
      for (const part of text.split(/(?<=\n)/)) {
        parser.write(part);
        if ((characters += part.length) > IMPORT_LIMITS.entryCharacters)
          throw new ImportRefusal('file-entry-large', { line });
        if (part.endsWith('\n')) line += 1;
      }
    },
    end() {
      if (depth > 0) throw new ImportRefusal('file-cut');
      parser.end();
    },
  };
}

/** Reads one object, a list of them, or one on each line. */
export async function* jsonObjectsOf(pieces: AsyncIterable<string>): AsyncGenerator<JsonObject> {
  const found: JsonObject[] = [];
  const parser = createObjectParser(found);
  for await (const text of pieces) {
    parser.write(text);
    yield* found.splice(0);
  }
  parser.end();
}

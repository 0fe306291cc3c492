/** A longer cell is no name, and need not be read. */
export const LONGEST_NAME = 200;
const NAMES_REMEMBERED = 2_000;

/** Keys that only wrap a record's values, as Strapi's, GraphQL's, Airtable's and Notion's do. */
const WRAPPERS = new Set(['data', 'attributes', 'node', 'fields', 'properties']);
/** Keys under which exports group values of the video itself. Under any other, a `title` is another thing's. */
const GROUPS = new Set(
  'video media snippet resourceid contentdetails details stats statistics meta metadata acf seo settings options flags'.split(
    ' ',
  ),
);
/** Keys that hold people and other records, with names, links and statuses of their own. */
const OTHER_RECORDS =
  /^(?:(?:user|owner|author|creator|uploader|account|channel|folder|project|localization|comment|tag)s?|categor(?:y|ies)|(?:created|updated|lastedited)by|(?:parent|related|similar|recommend).*)$/;

/** A name in any case, spacing or punctuation. */
export const keyOf = (name: string): string =>
  name
    .slice(0, LONGEST_NAME)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The keys in the name of a nested value, such as `snippet.title`, without wrappers and positions. */
export const pathOf = (name: string): string[] =>
  name
    .slice(0, LONGEST_NAME)
    .split(/\.(?=\S)/)
    .map(keyOf)
    .filter((key) => !WRAPPERS.has(key) && !/^\d+$/.test(key));

export const isGroup = (key: string): boolean => GROUPS.has(key);
export const isOtherRecord = (key: string): boolean => OTHER_RECORDS.test(key);

/** JSON repeats its keys in every object, so what a name means is worked out once. */
export function onceForEachName<Meaning>(find: (name: string) => Meaning): (name: string) => Meaning {
  const known = new Map<string, Meaning>();
  return (name) => {
    const remembered = known.get(name);
    if (remembered !== undefined) return remembered;
    if (known.size >= NAMES_REMEMBERED) known.clear();
    const meaning = find(name);
    if (name.length <= LONGEST_NAME) known.set(name, meaning);
    return meaning;
  };
}

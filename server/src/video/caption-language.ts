import { hreflangOf } from './hreflang';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** What tools write after the language. `hi` means hearing impaired there, and Hindi where no language comes before. */
const QUALIFIER =
  /^(?:sdh|cc|hi|hoh|forced|foreign|full|default|orig|original|auto|auto-?generated|asr|translated|final|copy|captions?|subs?|subtitles?|transcript|utf-?8|vtt|srt|mp4|m4v|mov|mkv|webm|avi|ts|v?\d+)$/i;
/** Codes that in a file's name are more often a word or an abbreviation, unless a dot sets them off. */
const ALSO_WORDS =
  words(`aa ab am an as av ba be bi bo br ca ce ch co cr cu ee eu ga gd gl ha he hi ho hr hz id ie ig ii in io is it ki
  km ks la li lo lt mi mk ml mr ms mt my na nd ne no nr ny oh om or os pa pi ps qu rm sa sc sd se sh si so ss st ta te ti to ts tt
  tw uk ve vo wo yo ara arm ave bam ben bis cat chi cor dan div est ewe fin geo gem ger hat her ice ido ind ita kan kin lao lat lim
  lin lit lug mac mal mar may mon nav nor pan per pus que run sag san sin som sot sun tam tat tel ton ven vie vol`);
/** Spellings that are common in names, and in no standard. */
const OTHER_CODES = new Map(
  Object.entries({ jp: 'ja', cn: 'zh', chs: 'zh-Hans', cht: 'zh-Hant', pob: 'pt-BR', ptbr: 'pt-BR' }),
);
/** Languages with many speakers and no code of two letters. */
const LONG_CODES = words('fil yue ceb haw');
const COMMON_LANGUAGES =
  words(`ar bg bn ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv ms nl no pl pt ro ru sk sl sr sv
  sw ta th tr uk ur vi zh`);

const SCRIPTS = new Intl.DisplayNames('en', { type: 'script', fallback: 'none' });
const plain = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

let codesByName: Map<string, string> | undefined;

/** A language's name in English, in French or in itself. */
function languageNamed(name: string): string | undefined {
  codesByName ??= new Map(
    [...COMMON_LANGUAGES].flatMap((code) =>
      ['en', 'fr', code].map((speaker) => [
        plain(new Intl.DisplayNames(speaker, { type: 'language' }).of(code) ?? code),
        code,
      ]),
    ),
  );
  return codesByName.get(plain(name));
}

/** A tag such as `pt_BR` or `fra`. What follows it, as in `fr-orig`, is dropped unless `isWhole` refuses it. */
export function languageOfCode(text: string, isWhole = false): string | undefined {
  const [, given, script, region, rest] =
    /^([a-z]{2,4})(?:[-_]([a-z]{4})\b)?(?:[-_]([a-z]{2}|\d{3})\b)?([-_].*)?$/i.exec(
      text.replaceAll('_', '-'),
    ) ?? [];
  // `It` and `Be` are words of a title.
  if (!given || /^[A-Z][a-z]$/.test(given)) return undefined;
  const code = given.toLowerCase();
  if (LONG_CODES.has(code)) return code;
  const isScript =
    script !== undefined &&
    SCRIPTS.of(script[0]?.toUpperCase() + script.slice(1).toLowerCase()) !== undefined;
  const hasRest = rest !== undefined || (script !== undefined && !isScript);
  if (hasRest && isWhole) return undefined;
  const tag = [code, isScript && script, region].filter(Boolean).join('-');
  return OTHER_CODES.get(code) ?? hreflangOf(tag) ?? undefined;
}

/** A code that no dot sets off must be one that is no word, or name a country. */
function languageOfLooseCode(text: string): string | undefined {
  const language = languageOfCode(text, true);
  if (!language) return undefined;
  const hasCountry = /^[a-z]{2}[-_][A-Z]{2}$/.test(text) && language.includes('-');
  const isCommon = COMMON_LANGUAGES.has(language.slice(0, 2));
  return isCommon && (hasCountry || !ALSO_WORDS.has(text.split(/[-_]/)[0]?.toLowerCase() ?? ''))
    ? language
    : undefined;
}

/** A part of the name after a dot. */
function languageOfPart(part: string): string | undefined {
  const isWord = ALSO_WORDS.has(part.split(/[-_]/)[0]?.toLowerCase() ?? '');
  if (isWord && /^[A-Z][a-z]/.test(part)) return undefined;
  const isWhole = isWord && !/[-_](?:orig|x-autogen|auto|sdh|cc|forced)$/i.test(part);
  return languageOfCode(part, isWhole) ?? languageNamed(part.replace(/ ?[([].*/, ''));
}

/** As people name files: `talk (French)`, `[fr] talk`, `talk - French`, `talk_French`, `talk-fr`, `de`. */
function languageInStem(stem: string): string | undefined {
  const bracketed = [...stem.matchAll(/[([]([\p{L}_-]+)(?=[)\]]| \()/gu)].map(([, text = '']) => text);
  const parts = stem.split(/[-_ ]+/);
  while (parts.length > 1 && QUALIFIER.test(parts.at(-1) ?? '') && languageOfLooseCode(parts.at(-2) ?? ''))
    parts.pop();
  const name = /(?:^| - |_(?=\p{Lu}))(\p{L}+)(?: [([].*)?$/u.exec(stem)?.[1];
  return [
    /^[a-z]{2}$/i.test(stem) ? languageOfCode(stem) : undefined,
    ...bracketed.map((text) => languageNamed(text) ?? languageOfLooseCode(text)),
    name && languageNamed(name),
    ...[3, 2, 1].map((count) => languageOfLooseCode(parts.slice(-count).join('-'))),
  ].find(Boolean);
}

/** The language that a caption file's name tells, as in `talk.fr.vtt`, `talk.pt_BR.sdh.srt` or `talk (French).srt`. */
export function languageInName(name: string): string | undefined {
  const [stem = '', ...parts] = name
    .slice(-255)
    .replace(/(?: \(\d+\)|(?: -)? copy(?: \d+)?)*\.(?:vtt|srt)$/i, '')
    .split('.');
  let qualifier = '';
  while (QUALIFIER.test(parts.at(-1) ?? '')) qualifier = parts.pop() ?? '';
  const last = parts.at(-1);
  const language = (last && languageOfPart(last)) || languageInStem([stem, ...parts].join('.'));
  return language ?? (qualifier.toLowerCase() === 'hi' ? 'hi' : undefined);
}

/** Norwegian is written `no` or `nb`, and Filipino `fil` or `tl`. */
function baseOf(tag: string): string | undefined {
  const base = (hreflangOf(tag) ?? tag).split('-')[0];
  return base === 'nb' ? 'no' : base;
}

export const isSameLanguage = (a: string, b: string): boolean => baseOf(a) === baseOf(b);

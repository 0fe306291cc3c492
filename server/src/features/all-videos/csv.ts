import { describeFinding } from '../../contracts/findings/describe';
import { languageOf } from '../../contracts/messages';
import { writeCsv } from '../../platform/csv';
import type { CsvRow } from '../../platform/csv';
import { PROVIDER_NAMES } from '../../video/providers/providers';
import type { FoundVideo } from './results';

interface Column {
  en: string;
  fr: string;
  cellOf(video: FoundVideo, language: 'en' | 'fr'): string | null;
}

const STATES = {
  en: { listed: 'Listed', 'left-out': 'Left out' },
  fr: { listed: 'Listée', 'left-out': 'Écartée' },
};

const sentences =
  (part: 'problem' | 'fix'): Column['cellOf'] =>
  ({ findings }, language) =>
    findings.map((finding) => describeFinding(finding, language)[part]).join('\n');

const COLUMNS: Column[] = [
  { en: 'Title', fr: 'Titre', cellOf: ({ result }) => result.title },
  { en: 'Page', fr: 'Page', cellOf: ({ result }) => result.page },
  { en: 'Locale', fr: 'Langue', cellOf: ({ result }) => result.locale },
  {
    en: 'Provider',
    fr: 'Hébergeur',
    cellOf: ({ result }) => PROVIDER_NAMES.get(result.provider ?? '') ?? null,
  },
  { en: 'State', fr: 'État', cellOf: ({ result }, language) => STATES[language][result.state] },
  { en: 'What is wrong', fr: 'Problème', cellOf: sentences('problem') },
  { en: 'How to mend it', fr: 'Correction', cellOf: sentences('fix') },
  { en: 'Codes', fr: 'Codes', cellOf: ({ result }) => result.codes.join(' ') },
  { en: 'Thumbnail', fr: 'Miniature', cellOf: ({ result }) => result.thumbnailUrl },
  { en: 'Expires', fr: 'Expiration', cellOf: ({ result }) => result.expirationDate },
  { en: 'Content type', fr: 'Type de contenu', cellOf: ({ result }) => result.uid },
  { en: 'Document ID', fr: 'ID du document', cellOf: ({ result }) => result.documentId },
];

const SHARED: Column = { en: 'Shared value', fr: 'Valeur commune', cellOf: ({ shared }) => shared ?? null };

/** A row for each video. Its findings are the lines of one cell. */
export function writeVideosCsv(
  batches: AsyncIterable<FoundVideo[]>,
  locale: string,
  inGroups: boolean,
): AsyncGenerator<string> {
  const language = languageOf(locale);
  const columns = inGroups ? [...COLUMNS, SHARED] : COLUMNS;
  async function* rows(): AsyncGenerator<CsvRow[]> {
    for await (const batch of batches)
      yield batch.map((video) => columns.map(({ cellOf }) => cellOf(video, language)));
  }
  return writeCsv(
    columns.map((column) => column[language]),
    rows(),
  );
}

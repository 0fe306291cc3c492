import { groupBy, sortBy } from 'es-toolkit';

import type { Translated } from '../messages';
import { VIDEO_FIELDS } from '../video';
import type { VideoField } from '../video';
import { FIELDS } from '.';

export interface FormSection {
  heading: Translated | null;
  rows: VideoField[][];
}

/** What every video needs comes first, and rare fields come last. The first section has rows 0 to 9, and so on. */
const HEADINGS: FormSection['heading'][] = [
  null,
  { en: 'Where the video is', fr: 'Où se trouve la vidéo' },
  { en: 'Chapters and captions', fr: 'Chapitres et sous-titres' },
  { en: 'When it is listed', fr: 'Quand elle est listée' },
  { en: 'Who may watch', fr: 'Qui peut la regarder' },
  { en: 'Live streaming', fr: 'Diffusion en direct' },
  { en: 'Credit and popularity', fr: 'Crédit et popularité' },
];

/** In a row, these come before the others. */
const LEADING: VideoField[] = ['thumbnail', 'playerUrl', 'thumbnailUrl'];

const IN_ORDER = sortBy(
  VIDEO_FIELDS.map((name) => ({ name, row: FIELDS[name].row, rank: LEADING.includes(name) ? 0 : 1 })),
  ['row', 'rank'],
);

export const FORM_SECTIONS: FormSection[] = HEADINGS.map((heading, section) => {
  const fields = IN_ORDER.filter(({ row }) => Math.floor(row / 10) === section);
  const rows = Object.values(groupBy(fields, ({ row }) => `row ${row}`));
  return { heading, rows: rows.map((row) => row.map(({ name }) => name)) };
});

export const FORM_ROWS = FORM_SECTIONS.flatMap(({ rows }) => rows);

/** Equal for two layouts that have the same fields in the same rows. */
export const spellRows = (rows: (string | { name: string })[][]): string =>
  rows
    .map((row) => row.map((field) => (typeof field === 'string' ? field : field.name)).join(' '))
    .join(', ');

import { mapValues } from 'es-toolkit';

import { FIELDS } from '../../contracts/fields';
import { FORM_ROWS } from '../../contracts/fields/form';
import type { VideoField } from '../../contracts/video';

const COLUMNS = 12;

/** A switch would look odd across the whole form. */
const sizeOf = (name: VideoField, row: VideoField[]): number =>
  COLUMNS / Math.max(row.length, FIELDS[name].type === 'boolean' ? 2 : 1);

/** The Content Manager reads a schema's `config` only for what it has not stored yet, so a team's own layout stays. */
export const VIDEO_LAYOUT = {
  metadatas: mapValues(FIELDS, ({ label, hint }) => ({
    edit: { label: label.en, description: hint?.en ?? '' },
    list: { label: label.en },
  })),
  layouts: {
    list: ['thumbnail', 'title'],
    edit: FORM_ROWS.map((row) => row.map((name) => ({ name, size: sizeOf(name, row) }))),
  },
};

import type { EditFieldLayout, EditLayout } from '@strapi/content-manager/strapi-admin';
import { Typography } from '@strapi/design-system';
import type { StrapiApp } from '@strapi/strapi/admin';
import type { ComponentType, ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { FORM_ROWS, FORM_SECTIONS, spellRows } from '../../../../server/src/contracts/fields/form';
import { type Translated, languageOf } from '../../../../server/src/contracts/messages';
import { EDIT_LAYOUT_HOOK, isOnForm, isVideoLayout } from './layouts';

const INPUT_TYPE = 'video-sitemap-heading';

type Rows = EditFieldLayout[][];

function Heading({ heading }: { heading: Translated }): ReactElement {
  return (
    <Typography tag="h2" variant="delta">
      {heading[languageOf(useIntl().locale)]}
    </Typography>
  );
}

/** A card for each section. Rows that a team has arranged stay in their one card. */
function cardsOf(rows: Rows): Rows[] {
  const start = rows.findIndex((row) => row[0]?.name === 'title');
  const title = rows[start]?.[0];
  const own = rows.slice(start, start + FORM_ROWS.length);
  if (!title || spellRows(own) !== spellRows(FORM_ROWS)) return [rows];

  const cards = FORM_SECTIONS.map(({ heading, rows: { length } }) => {
    // Strapi draws only attributes that the role may read, so a heading is one more input for the title.
    const field = { ...title, type: INPUT_TYPE, size: 12, heading } as unknown as EditFieldLayout;
    return [...(heading ? [[field]] : rows.slice(0, start)), ...own.splice(0, length)];
  });
  return [...cards, rows.slice(start + FORM_ROWS.length)].filter((card) => card.length > 0);
}

export function addHeadings(app: StrapiApp): void {
  app.addFields({ type: INPUT_TYPE, Component: Heading as ComponentType });
  app.registerHook(EDIT_LAYOUT_HOOK, (view: { layout: EditLayout }) =>
    isVideoLayout(view.layout) && isOnForm()
      ? { ...view, layout: { ...view.layout, layout: view.layout.layout.flatMap(cardsOf) } }
      : view,
  );
}

import type {
  EditFieldLayout,
  EditLayout,
  ListFieldLayout,
  ListLayout,
} from '@strapi/content-manager/strapi-admin';
import type { StrapiApp } from '@strapi/strapi/admin';
import { createElement } from 'react';

import { PLUGIN_ID } from '../../../../server/src/contracts/ids';
import { SlugHint } from './SlugHint';
import { localizeColumn, presentField } from './presentation';

export const EDIT_LAYOUT_HOOK = 'Admin/CM/pages/EditView/mutate-edit-view-layout';
export const LIST_COLUMNS_HOOK = 'Admin/CM/pages/ListView/inject-column-in-table';

/** The hooks run for every content type and are not told which. A layout does carry the schema's `pluginOptions`. */
export const isVideoLayout = (layout: EditLayout | ListLayout): boolean => PLUGIN_ID in layout.options;

/** The other pages that read the edit layout have no entry's form, and one of them saves the layout that it is given. */
export const isOnForm = (): boolean =>
  !/\/(?:configurations\/\w+|history)\/?$/.test(window.location.pathname);

const withSlugHint = (field: EditFieldLayout): EditFieldLayout =>
  field.name === 'slug' && isOnForm()
    ? ({ ...field, hint: createElement(SlugHint, { usual: field.hint }) } as unknown as EditFieldLayout)
    : field;

export interface ListView {
  layout: ListLayout;
  displayedHeaders: ListFieldLayout[];
}

export function extendLayouts(app: StrapiApp): void {
  const language = (): string => app.store?.getState().admin_app.language.locale ?? 'en';

  app.registerHook(EDIT_LAYOUT_HOOK, (view: { layout: EditLayout }) => {
    if (!isVideoLayout(view.layout)) return view;
    const panels = view.layout.layout.map((rows) =>
      rows.map((row) => row.map((field) => withSlugHint(presentField(field, language())))),
    );
    return { ...view, layout: { ...view.layout, layout: panels } };
  });

  app.registerHook(LIST_COLUMNS_HOOK, (view: ListView) => {
    if (!isVideoLayout(view.layout)) return view;
    return {
      ...view,
      displayedHeaders: view.displayedHeaders.map((column) => localizeColumn(column, language())),
    };
  });
}

import type { EditFieldLayout, EditLayout } from '@strapi/content-manager/strapi-admin';
import type { StrapiApp } from '@strapi/strapi/admin';

import { EDIT_LAYOUT_HOOK, isOnForm, isVideoLayout } from '../video-type';
import { VideoBox } from './VideoBox';

const INPUT_TYPE = 'video-sitemap-box';

/** Strapi draws only the schema's attributes, so the box stands at the top as a second input for `playerUrl`. */
export function addVideoBox(app: StrapiApp): void {
  app.addFields({ type: INPUT_TYPE, Component: VideoBox });
  app.registerHook(EDIT_LAYOUT_HOOK, (view: { layout: EditLayout }) => {
    if (!isVideoLayout(view.layout) || !isOnForm()) return view;
    const [first = [], ...rest] = view.layout.layout;
    const player = view.layout.layout.flat(2).find(({ name }) => name === 'playerUrl');
    if (!player) return view;
    const box = { ...player, type: INPUT_TYPE, size: 12 } as unknown as EditFieldLayout;
    return { ...view, layout: { ...view.layout, layout: [[[box], ...first], ...rest] } };
  });
}

import type { Feature } from '../feature';
import { addHeadings } from './headings';
import { registerFields } from './inputs/register';
import { extendLayouts } from './layouts';
import { fields as texts } from './texts';

export { EDIT_LAYOUT_HOOK, isOnForm, isVideoLayout, LIST_COLUMNS_HOOK, type ListView } from './layouts';

export const videoType: Feature<typeof texts> = {
  texts,
  register(app) {
    registerFields(app);
    extendLayouts(app);
    addHeadings(app);
  },
};

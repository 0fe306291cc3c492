import type { Feature } from '../feature';
import { addVideoBox } from './add-video-box';
import { FillIn } from './FillIn';
import { texts } from './texts';

export { captureOpeningFrame, readVideo, uploadFrame } from './video-file';

export const lookups: Feature<typeof texts> = {
  texts,
  backgroundSwitches: [{ order: 100, name: 'providerLookups' }],
  sidePanelSections: [{ order: 200, Component: FillIn }],
  register: addVideoBox,
};

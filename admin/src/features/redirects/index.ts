import type { Feature } from '../feature';
import { MoveNotice } from './MoveNotice';
import { texts } from './texts';

export const redirects: Feature<typeof texts> = {
  texts,
  videoSections: [{ order: 50, Component: MoveNotice }],
};

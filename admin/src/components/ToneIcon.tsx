import { Flex } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { type Tone, TONE_ICONS } from './tones';

/** As high as a line of text, so that it lines up with the first one beside it. */
export function ToneIcon({ tone, label }: { tone: Tone; label?: string }): ReactElement {
  const Icon = TONE_ICONS[tone];
  const meaning = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return (
    <Flex tag="span" height="2rem" shrink={0}>
      <Icon fill={`${tone}600`} {...meaning} />
    </Flex>
  );
}

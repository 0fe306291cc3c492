import { Parser } from 'htmlparser2';

import type { UncheckedVideo } from '../../contracts/video';
import { readVideoAddress } from '../../video/embeds/pasted';
import { providerVideoOf } from '../../video/providers/recognize';
import type { PlayerSize } from './contract';

const UPRIGHT: PlayerSize = { width: 1080, height: 1920 };

function isUpright(address: unknown): boolean {
  const url = readVideoAddress(address, null);
  const video = url && providerVideoOf(url);
  return video?.provider.upright?.test(video.link.pathname) === true;
}

/** A frame that fills its box, such as `width="100%"`, says nothing of its shape. */
function frameSizeIn(typed: unknown): PlayerSize | null {
  if (typeof typed !== 'string' || !typed.includes('<iframe')) return null;
  const sizes: PlayerSize[] = [];
  new Parser({
    onopentag(name, { width = '', height = '' }) {
      if (name === 'iframe' && [width, height].every((side) => /^[1-9]\d{1,3}(?:px)?$/.test(side)))
        sizes.push({ width: parseInt(width), height: parseInt(height) });
    },
  }).end(typed);
  return sizes[0] ?? null;
}

/** What the editor gave is read too, because a Short's player looks like any other. */
export function playerSizeOf(typed: UncheckedVideo, playerUrl: string): PlayerSize | null {
  const given = typed.playerUrl || typed.contentUrl;
  return isUpright(given) || (given !== playerUrl && isUpright(playerUrl)) ? UPRIGHT : frameSizeIn(given);
}

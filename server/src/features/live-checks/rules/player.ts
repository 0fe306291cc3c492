import type { PoliteOutcome } from '../../../platform/http/web-answer';
import type { Reply } from '../../lookups';
import { NOTHING_LEARNT } from './observations';
import type { Seen } from './observations';

export function seeReply(provider: string, reply: Reply): Seen {
  if (reply.state === 'busy' || reply.state === 'failed') return { ...NOTHING_LEARNT, until: reply.until };
  if (reply.state === 'restricted')
    return { faults: [{ kind: 'live-player-unreachable.private', values: { provider } }] };
  const isGone = reply.state === 'unknown' && reply.isGone;
  return { faults: isGone ? [{ kind: 'live-player-unreachable', values: { provider } }] : [] };
}

/** For a player whose provider cannot be asked. Many turn away all but a browser's frame, so only "gone" counts. */
export function seePlayerAnswer(outcome: PoliteOutcome): Seen {
  if (outcome.failure === 'busy') return { ...NOTHING_LEARNT, until: outcome.until };
  if (outcome.failure === 'timeout' || outcome.failure === 'unreachable') return NOTHING_LEARNT;
  if (outcome.failure === 'refused') return { faults: [{ kind: 'live-address-private' }] };
  if (outcome.failure || (outcome.status !== 404 && outcome.status !== 410)) return { faults: [] };
  return { faults: [{ kind: 'live-player-unreachable.status', values: { status: outcome.status } }] };
}

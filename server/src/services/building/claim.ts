import type { Sql } from '../../storage/database';
import { readState, updateState } from '../../storage/state';
import type { Pulse } from '../../storage/state';
import type { Setup } from '../setup';

/** Work that nobody has touched for this long has lost its builder, as after a deploy that was rolled back. */
const TAKEOVER_MS = 30_000;

/** Among instances whose configs differ, the one that started last builds. The others only serve. */
export interface Claim {
  /** Says, once, that this instance started last. */
  stake(): Promise<void>;
  allows(pulse: Pulse, setup: Setup | null): boolean;
  /** For an instance that may not build: takes the claim back once waiting work has gone unattended. */
  watch(pulse: Pulse, isWorkWaiting: boolean): Promise<void>;
  /** A script hands the claim back to the servers that it ran beside. */
  giveBack(): Promise<void>;
}

export function createClaim(pool: Sql, configPrint: string): Claim {
  let former: { claim: string | null } | null = null;
  let unattended: { generation: string | null; since: number } | null = null;

  return {
    async stake() {
      if (former) return;
      const { claim } = await readState(pool);
      await updateState(pool, { claim: configPrint });
      former = { claim };
    },
    allows: ({ claim, target }, setup) =>
      claim === null || claim === configPrint || target === setup?.fingerprint,
    async watch({ generation, lease }, isWorkWaiting) {
      if (!isWorkWaiting || lease !== null) unattended = null;
      else if (unattended?.generation !== generation) unattended = { generation, since: Date.now() };
      else if (Date.now() - unattended.since > TAKEOVER_MS) await updateState(pool, { claim: configPrint });
    },
    async giveBack() {
      if (former) await updateState(pool, former, { claim: configPrint });
    },
  };
}

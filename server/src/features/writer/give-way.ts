import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

import { isInBackground } from '../../platform/jobs/background';
import { readBuildState } from '../../sitemap/changes/state';
import type { PluginCore } from '../../sitemap/core';

/** An editor's request leaves no longer gap between two of its statements. */
const QUIET_MS = 20;
const MOST_PATIENCE_MS = 1_000;

/**
 * Runs `work`, whose `giveWay` waits while somebody else is saving, and then until their change is served. Each is dozens
 * of statements, which would queue behind the writer's. It waits half of the time at most, so a busy site cannot starve it.
 */
export function createWayGiver({
  strapi,
  database,
}: PluginCore): (work: (giveWay: () => Promise<void>) => Promise<void>) => Promise<void> {
  let [othersAt, checkedAt, patienceMs, isEditorWaiting] = [-Infinity, 0, 0, false];
  let waiting: Promise<void> | undefined;

  async function isBeingServed(): Promise<boolean> {
    const { edit, lease } = await readBuildState(database, database.pool);
    return edit !== null || lease !== null;
  }

  async function waitForEditors(): Promise<void> {
    const until = performance.now() + Math.min(MOST_PATIENCE_MS, patienceMs + performance.now() - checkedAt);
    while (performance.now() < until && (performance.now() - othersAt < QUIET_MS || (await isBeingServed())))
      await sleep(QUIET_MS);
    checkedAt = performance.now();
    [patienceMs, isEditorWaiting] = [until - checkedAt, false];
  }

  async function giveWay(): Promise<void> {
    await setImmediate();
    if (isEditorWaiting) await (waiting ??= waitForEditors().finally(() => (waiting = undefined)));
  }

  return async (work) => {
    function notice(): void {
      if (isInBackground() || /^(?:GET|HEAD)$/.test(strapi.requestContext.get()?.method ?? '')) return;
      [othersAt, isEditorWaiting] = [performance.now(), true];
    }
    strapi.db.connection.on('query', notice);
    await work(giveWay).finally(() => strapi.db.connection.off('query', notice));
  };
}

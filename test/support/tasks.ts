import { expect, vi } from 'vitest';
import { request } from './http.mjs';

/** The routes that every kind of task has, as one user calls them. */
export function tasksAs(app, headers: object) {
  const call = (method: string, path: string, json?: object) =>
    request(app.origin, `/video-sitemap${path}`, { method, headers, json });
  const read = async (id: number) => (await call('GET', `/tasks/${id}`)).json();
  const ended = (id: number) =>
    vi.waitFor(async () => {
      const task = await read(id);
      expect(task.state).toMatch(/^(?!running)/);
      return task;
    }, 40_000);
  const send = (id: number, command: 'run' | 'stop' | 'undo') => call('POST', `/tasks/${id}/${command}`);
  async function step(id: number, command: 'run' | 'stop' | 'undo') {
    expect((await send(id, command)).status).toBe(204);
    return ended(id);
  }
  return { call, read, ended, send, step, history: async () => (await call('GET', '/tasks')).json() };
}

/** Leaves a task as a process does that is killed before it has saved any progress. */
export async function crash(app, id: number) {
  const row = () => app.strapi.db.getConnection('video_sitemap_tasks').where({ id });
  const content = JSON.stringify({ ...JSON.parse((await row().first()).content), report: { total: null } });
  await row().update({ state: 'running', saved_at: 0, lists: null, content });
}

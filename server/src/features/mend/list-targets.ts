import type { MendRequest } from './contract';
import { videoSearchOf } from '../all-videos';
import { readDocumentsInParts } from '../writer';
import type { Context } from './context';
import { addTargets } from './targets-table';
import type { NewTarget } from './targets-table';

/** Lists what a `where` finds, under the user's right to read. */
export async function listTargets(
  context: Context,
  { where, withDrafts }: Pick<MendRequest, 'where' | 'withDrafts'>,
): Promise<void> {
  const { core, setup, task, mayRead } = context;
  const unlisted = new Set(withDrafts ? where.documentIds : []);

  async function add(targets: NewTarget[]): Promise<void> {
    await addTargets(core.database.pool, task.id, targets);
    task.advance({ total: (task.report.total ?? 0) + targets.length });
    task.signal.throwIfAborted();
  }

  for await (const found of videoSearchOf(core).stream({ where }, task.user?.ability)) {
    for (const { result } of found) unlisted.delete(result.documentId);
    await add(found.map(({ result }) => result));
  }

  const { uid } = setup.sources.find((source) => source.uid === where.uid) ?? {};
  if (!uid || unlisted.size === 0) return;
  const locale = await core.locales.resolve(uid, where.locale);
  for await (const part of readDocumentsInParts(
    core.strapi,
    [...unlisted].map((documentId) => ({ uid, documentId })),
  )) {
    const entries = part
      .flatMap(([, all]) => all)
      .filter((one) => one.locale === locale && mayRead(one, 'title'));
    await add(entries.map((entry) => ({ ...entry, item: null, title: '', state: null })));
  }
}

import { AsyncLocalStorage } from 'node:async_hooks';
import type { Core } from '@strapi/strapi';

import { flatMapInTurn } from '../../platform/jobs/serial-tasks';
import { subscribe } from '../changes/lifecycles';
import type { Inspector } from './inspector';
import { joinRefusals } from './publish-refusal';

interface Version {
  documentId: string;
  locale: string | null;
}

/** The type that is being published. Cleared at the end, since a timer would inherit it. */
const publishing = new AsyncLocalStorage<{ uid: string | null }>();
/** By transaction, the publishes that run side by side, and the errors of those among them that have failed. */
const groups = new WeakMap<object, { running: Set<Promise<unknown>>; failures: unknown[] }>();

/**
 * A bulk publish rolls back at its first failure. If another of its publishes is then in Strapi's check of a unique
 * field, that failed query is an unhandled rejection, which ends the process. So a failure waits for the others.
 * The Content Manager shows only the first failure, so with `isBulk` each names all the videos that were refused.
 */
async function failLast<Result>(
  transaction: object,
  isBulk: boolean,
  publish: () => Promise<Result>,
): Promise<Result> {
  const open = groups.get(transaction);
  const group = open?.running.size
    ? open
    : { running: new Set<Promise<unknown>>(), failures: [] as unknown[] };
  groups.set(transaction, group);
  const { running, failures } = group;
  const own: Promise<Result> = publish()
    .catch((error: unknown) => {
      failures.push(error);
      throw error;
    })
    .finally(() => running.delete(own));
  running.add(own);
  try {
    return await own;
  } catch (error) {
    await Promise.allSettled(running);
    throw isBulk ? joinRefusals(error, failures) : error;
  }
}

/**
 * Refuses, with `blockInvalid`, to publish entries of these types whose videos have an error.
 *
 * A publish with a transaction of its own is undone by a throw at the new row. In the caller's transaction, a throw
 * that is caught undoes nothing, so there the drafts are judged first, before the published rows are deleted.
 */
export function guardPublishes(
  strapi: Core.Strapi,
  inspector: Inspector,
  uids: string[],
  isSource: (uid: string) => Promise<boolean> = async () => true,
): void {
  strapi.documents.use(async (context, next) => {
    const { uid, action } = context;
    if (!uids.includes(uid) || !strapi.db.inTransaction()) return next();

    if (action === 'unpublish' || action === 'delete') {
      const result = await next();
      for (const entry of (result as { entries?: (Version | null)[] } | null)?.entries ?? [])
        if (entry) await inspector.withdraw(uid, entry.documentId, entry.locale);
      return result;
    }

    const publishes =
      action === 'publish' ||
      ((action === 'create' || action === 'update') &&
        (context.params as { status?: string }).status === 'published');
    const store = { uid: publishes ? uid : null };
    const run = async () => publishing.run(store, next);
    try {
      // One that another action has caused would wait for the publish that waits for it.
      if (!publishes || publishing.getStore()) return await run();
      const isBulk = strapi.requestContext.get()?.path.endsWith('/actions/bulkPublish') ?? false;
      return await failLast((await strapi.db.transaction()).get(), isBulk, run);
    } finally {
      store.uid = null;
    }
  });

  strapi.db.lifecycles.subscribe({
    models: uids,
    // Every publish begins by reading its drafts whole, also one that a create or an update ends with.
    async afterFindMany({ model: { uid }, params: { where, populate }, result }) {
      const readsDrafts = populate && where?.documentId && where.publishedAt === null;
      if (publishing.getStore()?.uid !== uid || !readsDrafts || !(await isSource(uid))) return;
      await inspector.guardPublish(uid, (source) =>
        flatMapInTurn(result as Version[], ({ documentId, locale }) =>
          source.preview({ documentId, locale, values: {} }),
        ),
      );
    },
  });

  subscribe(strapi, uids, {
    async afterCreate({ model: { uid }, params, result }) {
      if (result && params.data?.publishedAt && (await isSource(uid)))
        await inspector.guardPublish(uid, (source) => source.read([result.id]));
    },
  });
}

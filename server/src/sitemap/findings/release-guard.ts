import type { Core } from '@strapi/strapi';

import type { SetupReader } from '../setup';

/** The uid of both the content type and the service. Strapi has the service only under a licence. */
const RELEASE = 'plugin::content-releases.release';

/**
 * With `blockInvalid`, a Content Release is published whole or not at all. Strapi catches a refusal inside the release's
 * transaction, commits the entries before it, and only then throws. So the release runs in a transaction of ours.
 *
 * Judging its videos beforehand would refuse one whose page depends on an entry that the same release publishes.
 */
export function guardReleases(strapi: Core.Strapi, setupReader: SetupReader): void {
  const service = strapi.service(RELEASE) as { publish(id: unknown): Promise<unknown> } | undefined;
  if (!service) return;
  const publish = service.publish.bind(service);

  service.publish = async (id) => {
    if (!(await setupReader.read())?.settings.blockInvalid) return publish(id);
    const releases = strapi.db.query(RELEASE);
    const failed = { status: 'failed' };
    let hasFailed = false;
    try {
      return await strapi.db.transaction(() =>
        publish(id).catch(async (error: unknown) => {
          // After a failed statement, PostgreSQL refuses this one too.
          hasFailed = (await releases.count({ where: { id, ...failed } }).catch(() => 0)) > 0;
          throw error;
        }),
      );
    } catch (error) {
      // The rollback has taken back Strapi's own record of the failure.
      if (hasFailed) await releases.update({ where: { id, releasedAt: null }, data: failed });
      throw error;
    }
  };
}

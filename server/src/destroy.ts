import type { Core } from '@strapi/strapi';

import { partsOf } from './compose';

export async function destroy({ strapi }: { strapi: Core.Strapi }): Promise<void> {
  const { shutdown, jobs, claim, panelImports } = partsOf(strapi);
  shutdown.abort();
  await Promise.all([...jobs.map((job) => job.stop()), panelImports.settled()]);
  // If the database is away, the servers take the claim back by themselves.
  if (!strapi.server.httpServer.listening) await claim.giveBack().catch(() => undefined);
}

import { pick } from 'es-toolkit';
import { z } from 'zod';

import { describeLibraryRemark } from './contract';
import type { LibrariesService, Library } from './contract';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import type { Note } from '../tasks/contract';
import { LibraryFailure } from './failure';
import type { Runner } from './runner';

/** Strict, because a misspelled `dryRun` must not store videos. */
const optionsSchema = z
  .strictObject({ dryRun: z.boolean(), allowWithdrawals: z.int().min(0), signal: z.instanceof(AbortSignal) })
  .partial();

export async function libraryNamed({ setupReader }: PluginCore, name: string): Promise<Library> {
  const { libraries } = await setupReader.settings();
  const library = libraries.find((one) => one.name === name);
  if (library) return library;
  const choices = libraries.map((one) => one.name).join(', ') || 'none';
  throw new LibraryFailure('library-unknown', { name: excerpt(name), choices });
}

export function createLibrariesService(core: PluginCore, runner: Runner): LibrariesService {
  return {
    async sync(name, given) {
      if (core.database.inTransaction())
        throw new Error(
          'A channel or feed cannot be synced inside a transaction: each video is saved in one of its own.',
        );
      const parsed = optionsSchema.safeParse(given ?? {});
      if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
      const { signal: own, dryRun, allowWithdrawals } = parsed.data;
      const options = {
        allowWithdrawals,
        signal: own ? AbortSignal.any([own, core.shutdown]) : core.shutdown,
      };
      const library = await libraryNamed(core, name);
      const { counts, failed, warnings, notices } = dryRun
        ? (await runner.preview(library, options)).report
        : await runner.run(library, options);
      const spell = ({ id = name, title, ...remark }: Note) => ({
        id,
        message: (title ? `“${title}”: ` : '') + describeLibraryRemark(remark),
      });
      return {
        ...pick(counts, ['created', 'updated', 'unchanged', 'withdrawn']),
        failed: failed.map(spell),
        warnings: [...notices.map((notice) => ({ ...notice, title: null })), ...warnings].map(spell),
      };
    },
  };
}

import { omitBy } from 'es-toolkit';

import { LIBRARY_LIMITS, LIBRARY_PROVIDERS } from './contract';
import type { Library, LibraryForm, LibraryRemark, Trial } from './contract';
import type { Ability } from '../../platform/admin/ability';
import type { PluginCore } from '../../sitemap/core';
import { missingRight } from './access';
import type { Credentials } from './credentials';
import { LibraryFailure } from './failure';
import { openListing } from './listing';
import type { Runner } from './runner';
import { deleteRunState, runKeyOf, saveRunState } from './runs-table';
import { libraryNamed } from './service';
import { hasUsableAddress, isLibraryName, isSameName } from './settings';

/** Sets libraries up for a user of the panel. */
export interface LibraryEditor {
  test(form: LibraryForm, ability: Ability, signal: AbortSignal): Promise<Trial>;
  preview(form: LibraryForm, ability: Ability, signal: AbortSignal): Promise<Trial>;
  save(form: LibraryForm, isNew: boolean, ability: Ability): Promise<{ failure: LibraryRemark | null }>;
  remove(name: string): Promise<void>;
  requestRun(library: Library, allowWithdrawals?: number): Promise<void>;
}

interface Collaborators {
  credentials: Credentials;
  runner: Runner;
  wakeJob(): void;
}

async function orFailure<Result>(work: () => Promise<Result>): Promise<Result | { failure: LibraryRemark }> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof LibraryFailure) return { failure: error.remark };
    throw error;
  }
}

export function createLibraryEditor(
  core: PluginCore,
  { credentials, runner, wakeJob }: Collaborators,
): LibraryEditor {
  const { database, settings, setupReader } = core;
  const isFixed = setupReader.locked.includes('libraries');

  /** Where the config sets the libraries, the form can bring only a secret. */
  async function libraryOf(form: LibraryForm, ability: Ability): Promise<Library> {
    const { name, provider, publish, locale } = form;
    const address = LIBRARY_PROVIDERS[provider].hasAddress ? form.address : undefined;
    const typed = omitBy(
      { name, provider, address, publish, locale },
      (value) => value === undefined,
    ) as Library;
    const library = isFixed ? await libraryNamed(core, name) : typed;
    if (!isLibraryName(name)) throw new LibraryFailure('name-invalid', { limit: LIBRARY_LIMITS.nameLength });
    if (!hasUsableAddress(library))
      throw new LibraryFailure(`address-invalid.${provider}` as LibraryRemark['kind']);
    const refusal = await missingRight(core, ability);
    if (refusal) throw new LibraryFailure(refusal.kind, refusal.values);
    // Or the secret that the config has under this name would go to another provider.
    const namesake = (await setupReader.settings()).libraries.find((one) => isSameName(one.name, name));
    if (namesake && (namesake.name !== name || namesake.provider !== provider))
      throw new LibraryFailure('name-taken');
    return library;
  }

  /** The change is made to the libraries as they are when it is stored, so two users lose none of each other's. */
  const changeLibraries = (change: (current: Library[]) => Library[]): Promise<unknown> =>
    settings.updateChecked({ libraries: [] }, async (changes, current) => {
      changes.libraries = change(current.libraries);
    });

  async function requestRun(library: Library, allowWithdrawals?: number): Promise<void> {
    await saveRunState(database.pool, library, {
      requestedAt: Date.now(),
      allowed: allowWithdrawals ?? null,
    });
    wakeJob();
    await core.wakeJobs();
  }

  return {
    requestRun,

    test: (form, ability, signal) =>
      orFailure(async () => {
        const library = await libraryOf(form, ability);
        const { provider } = library;
        const connection = await runner.connect(library, signal, form.secret);
        const listing = openListing(provider, connection);
        const pages = listing.pages();
        await pages.next();
        await pages.return(undefined);
        return { listed: listing.ids.size, total: listing.total(), notices: [...listing.notices] };
      }),

    preview: (form, ability, signal) =>
      orFailure(async () => {
        const options = { signal, firstVideos: LIBRARY_LIMITS.previewedVideos };
        const { report, ...size } = await runner.preview(
          await libraryOf(form, ability),
          options,
          form.secret,
        );
        return { ...size, report, notices: [] };
      }),

    save: (form, isNew, ability) =>
      orFailure(async () => {
        const library = await libraryOf(form, ability);
        const { name, provider } = library;
        const secret =
          provider === 'feed' || credentials.configuredNames().includes(name) ? undefined : form.secret;
        if (secret && !credentials.canSave()) throw new LibraryFailure('secret-unsavable');
        // Without an encryption key, a library is saved first and its secret then added to the config.
        if (credentials.canSave()) await credentials.secretFor(library, secret);

        let replaced: Library | undefined;
        if (!isFixed) {
          await changeLibraries((current) => {
            replaced = current.find((one) => isSameName(one.name, name));
            if (replaced && isNew) throw new LibraryFailure('name-taken');
            if (!replaced && current.length >= LIBRARY_LIMITS.libraries)
              throw new LibraryFailure('libraries-many', { limit: LIBRARY_LIMITS.libraries });
            return replaced
              ? current.map((one) => (one === replaced ? library : one))
              : [...current, library];
          });
        }
        if (secret) await credentials.save(library, secret);
        if (replaced && runKeyOf(replaced) !== runKeyOf(library))
          await deleteRunState(database.pool, replaced);
        await requestRun(library);
        return { failure: null };
      }),

    async remove(name) {
      const library = await libraryNamed(core, name);
      await changeLibraries((current) => current.filter((one) => one.name !== name));
      await credentials.remove(name);
      await deleteRunState(database.pool, library);
    },
  };
}

import { RemarkError } from '../writer';
import { describeLibraryRemark } from './contract';
import type { LibraryRemark } from './contract';

/** Why a library cannot be listed. It quotes neither a URL nor a provider's words: either may hold the secret. */
export class LibraryFailure extends RemarkError {
  override readonly name = 'LibraryFailure';
  declare readonly remark: LibraryRemark;

  constructor(
    kind: LibraryRemark['kind'],
    values?: LibraryRemark['values'],
    /** The time before which the provider has said not to ask again. */
    readonly retryAt: number | null = null,
  ) {
    super({ kind, values }, describeLibraryRemark);
  }
}

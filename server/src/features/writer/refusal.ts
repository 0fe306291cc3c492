import type { MessageValues } from '../../contracts/messages';
import type { Remark } from '../../contracts/remarks';
import { causeOf } from '../../platform/database/database';
import { cutText } from '../../platform/text';
import { describeWriterRemark } from './contract';
import type { WriterRemarkKind } from './contract';

const CAUSE_LENGTH = 300;

/** An error for users. Thrown while an entry is changed, it rolls that back, and the others go on. */
export class RemarkError extends Error {
  constructor(
    readonly remark: Remark,
    describe: (remark: Remark) => string,
  ) {
    super(describe(remark));
  }
}

export class Refusal extends RemarkError {
  constructor(kind: WriterRemarkKind, values?: MessageValues) {
    super({ kind, values }, describeWriterRemark);
  }
}

/** Whatever Strapi or a site's hook throws concerns one entry. A database that is locked concerns all. */
export function remarkOf(error: unknown): Remark {
  if (error instanceof RemarkError) return error.remark;
  const { code, details } = Object(error);
  if (String(code).startsWith('SQLITE_BUSY')) throw error;
  const faults: { path?: string[]; message: string }[] = Array.isArray(details?.errors) ? details.errors : [];
  const named = faults.map(({ path = [], message }) =>
    String(message).includes(path.join('.')) ? message : `${path.join('.')}: ${message}`,
  );
  return { kind: 'refused', values: { cause: cutText(named.join(' ') || causeOf(error), CAUSE_LENGTH) } };
}

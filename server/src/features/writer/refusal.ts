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

/** The database has ended the writer's transaction so that another can go on. It is then tried again. */
export const isDeadlock = (error: unknown): boolean =>
  ['ER_LOCK_DEADLOCK', '40P01'].includes(Object(error).code);

/** Whatever Strapi or a site's hook throws concerns one entry. A database that is locked concerns the transaction. */
export function remarkOf(error: unknown): Remark {
  if (error instanceof RemarkError) return error.remark;
  const { code, details } = Object(error);
  if (String(code).startsWith('SQLITE_BUSY') || isDeadlock(error)) throw error;
  const faults: { path?: string[]; message: string }[] = Array.isArray(details?.errors) ? details.errors : [];
  const named = faults.map(({ path = [], message }) =>
    String(message).includes(path.join('.')) ? message : `${path.join('.')}: ${message}`,
  );
  return { kind: 'refused', values: { cause: cutText(named.join(' ') || causeOf(error), CAUSE_LENGTH) } };
}

import { RemarkError } from '../../writer';
import { describeRemark } from '../contract';
import type { Remark } from '../contract';

/** Why a file, or one video of it, cannot be imported. */
export class ImportRefusal extends RemarkError {
  override readonly name = 'ImportRefusal';
  declare readonly remark: Remark;

  constructor(kind: Remark['kind'], values?: Remark['values']) {
    super({ kind, values }, describeRemark);
  }
}

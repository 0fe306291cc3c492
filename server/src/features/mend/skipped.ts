import type { MessageValues } from '../../contracts/messages';
import { RemarkError } from '../writer';
import { describeSkip } from './contract';
import type { SkipReason } from './contract';

export class Skipped extends RemarkError {
  constructor(kind: SkipReason, values?: MessageValues) {
    super({ kind, values }, describeSkip);
  }
}

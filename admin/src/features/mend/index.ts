import { lazy } from 'react';

import { fieldLabel } from '../../../../server/src/contracts/fields';
import { describeSkip, type MendRequest } from '../../../../server/src/features/mend/contract';
import type { Translate } from '../../translations/useText';
import type { Feature } from '../feature';
import { addBulkAction } from './bulk-action';
import { summaryOf } from './choice';
import { texts } from './texts';

function nameOf({ action }: MendRequest, t: Translate, locale: string): string {
  const { kind, fields } = summaryOf(action);
  const label = t(`mend.kind.${kind}`);
  const named = fields.map((field) => fieldLabel(field, locale)).join(', ');
  return named ? t('mend.named', { label, kind: named }) : label;
}

export const mend: Feature<typeof texts> = {
  texts,
  taskKinds: [{ kind: 'mend', describe: describeSkip, nameOf }],
  kindActions: [{ order: 100, Component: lazy(() => import('./FixButtons')) }],
  videoActions: [{ order: 100, Component: lazy(() => import('./MendButton')) }],
  bootstrap: addBulkAction,
};

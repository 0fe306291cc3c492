import { useField } from '@strapi/strapi/admin';
import type { ReactNode } from 'react';

import { isBlank } from '../../../../server/src/contracts/clean-text';
import { useText } from '../../translations/useText';

/** The slug's own hint would be untrue while a page URL overrules it. */
export function SlugHint({ usual }: { usual: ReactNode }): ReactNode {
  const t = useText();
  return isBlank(useField('pageUrl').value) ? usual : t('field.slug.overruled');
}

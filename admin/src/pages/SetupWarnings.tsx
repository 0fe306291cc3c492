import { Link } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';

import type { SetupWarning } from '../../../server/src/contracts/sitemap';
import { useMay } from '../api/permissions';
import { Notice } from '../components/Notice';
import { PATHS } from '../paths';
import { DATE_AND_TIME, useText } from '../translations/useText';

export function SetupWarnings({ warnings }: { warnings: SetupWarning[] }): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const action = useMay('readSettings') && (
    <Link tag={RouterLink} to={PATHS.settings} color="primary700">
      {t('setup.open')}
    </Link>
  );
  return (
    <>
      {warnings.map(({ code, message, values, checkedAt }) => (
        <Notice key={message} tone="warning" action={action}>
          {[
            t(`setup.${code}`, values),
            checkedAt && t('live.checkedAt', { date: formatDate(checkedAt, DATE_AND_TIME) }),
          ]
            .filter(Boolean)
            .join(' ')}
        </Notice>
      ))}
    </>
  );
}

import { Link } from '@strapi/design-system';
import type { ReactElement } from 'react';

import type { SearchConsoleFailure } from '../../../../server/src/features/search-console/contract';
import { Notice } from '../../components/Notice';
import { useText } from '../../translations/useText';

export function ApiLink({ project }: { project?: string | null }): ReactElement {
  const t = useText();
  const query = project ? `?project=${encodeURIComponent(project)}` : '';
  return (
    <Link
      href={`https://console.cloud.google.com/apis/library/searchconsole.googleapis.com${query}`}
      isExternal
      color="primary700"
    >
      {t('google.openApi')}
    </Link>
  );
}

export function FailureNotice({
  failure: { reason, detail },
  project,
}: {
  failure: SearchConsoleFailure;
  project?: string | null;
}): ReactElement {
  const t = useText();
  return (
    <Notice
      tone="danger"
      detail={detail && t('google.says', { detail })}
      action={reason === 'api-disabled' && <ApiLink project={project} />}
    >
      {t(`google.failure.${reason}`)}
    </Notice>
  );
}

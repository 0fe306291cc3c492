import { useIntl } from 'react-intl';

import type { Remark } from '../../../../server/src/contracts/remarks';
import { describeLibraryRemark, LIBRARY_PROVIDERS } from '../../../../server/src/features/libraries/contract';
import type { LibraryProvider } from '../../../../server/src/features/libraries/contract';
import { useText } from '../../translations/useText';

export function useProviderName(): (provider: LibraryProvider) => string {
  const t = useText();
  return (provider) => (provider === 'feed' ? t('libraries.feed') : LIBRARY_PROVIDERS[provider].label);
}

export function useRemarkText(): (remark: Remark) => string {
  const { locale } = useIntl();
  return (remark) => describeLibraryRemark(remark, locale);
}

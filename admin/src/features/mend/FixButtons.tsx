import { Button, LinkButton } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';

import type { FindingCode } from '../../../../server/src/contracts/findings';
import { useMay } from '../../api/permissions';
import { PATHS } from '../../paths';
import { settingPath } from '../../settings/topics';
import type { VideosProps } from '../../slots';
import { useText } from '../../translations/useText';
import { fixOf } from './fixes';
import { MendDialog } from './MendDialog';
import { useMayMend } from './useMayMend';

export default function FixButtons({
  code,
  where,
  count,
  isSelection,
}: VideosProps & { code: FindingCode }): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const [mayMend, mayReadSettings] = [useMayMend(), useMay('readSettings')];
  const { choice, setting } = fixOf(code);
  const kind = t(`kind.${code}`);
  const label = t(isSelection ? 'mend.fix.selected' : 'mend.fix', { count });
  return (
    <>
      {choice && mayMend && (
        <MendDialog
          title={t('mend.named', { label: t('mend.title.count', { count }), kind })}
          where={where}
          first={choice}
          // These buttons go with the last such finding, and would take the dialog and its Undo along.
          onStarted={(id) => navigate(`${PATHS.history}/${id}`)}
        >
          <Button variant="secondary" disabled={count === 0} aria-label={t('mend.named', { label, kind })}>
            {label}
          </Button>
        </MendDialog>
      )}
      {setting && mayReadSettings && (
        <LinkButton
          tag={Link}
          to={settingPath(setting)}
          variant={choice && mayMend ? 'tertiary' : 'secondary'}
          aria-label={t('mend.named', { label: t('setup.open'), kind })}
        >
          {t('setup.open')}
        </LinkButton>
      )}
    </>
  );
}

import { Box, Flex, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { useAdminQuery } from '../../api/hooks';
import { useMay } from '../../api/permissions';
import { Card, Section } from '../../components/Layout';
import { SetupTodos } from '../../components/SetupTodos';
import type { OverviewProps } from '../../slots';
import { useText } from '../../translations/useText';
import { CheckButton, CheckSummary } from './CheckResult';

/** What it finds joins the setup's other warnings. */
export default function SetupCheck({ overview }: OverviewProps): ReactElement {
  const t = useText();
  const mayCheck = useMay('checkSetup');
  const { data: report, error } = useAdminQuery('GET /live-check', undefined);
  return (
    <Section title={t('live.setup.title')}>
      <Card>
        <Flex gap={4} wrap="wrap">
          {mayCheck && (
            <CheckButton route="POST /live-check" input={undefined}>
              {t('live.setup.check')}
            </CheckButton>
          )}
          <Box flex="1 1 24rem">
            {report ? (
              <CheckSummary
                report={report}
                problems={report.warnings.length}
                unchecked={t('live.setup.unchecked')}
              />
            ) : (
              <Typography textColor={error ? 'danger700' : 'neutral600'}>
                {t(error ? 'live.loadError' : 'loading')}
              </Typography>
            )}
          </Box>
        </Flex>
      </Card>
      <SetupTodos overview={overview} />
    </Section>
  );
}

import { Flex, SingleSelect, SingleSelectOption } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';

import type { Overview } from '../../../../server/src/contracts/admin-api';
import {
  TREND_MONTHS,
  TREND_SERIES,
  type TrendDay,
  type TrendSeries,
} from '../../../../server/src/features/funnel/contract';
import { useAdminQuery } from '../../api/hooks';
import { useRefetchAfterBuild } from '../../api/live';
import { Columns, Section } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { RetryButton } from '../../components/RetryButton';
import { useText } from '../../translations/useText';
import { type Point, TrendChart } from './TrendChart';

const PERIODS = [1, 3, 6, TREND_MONTHS];
const MONTH_MS = (365.25 / 12) * 86_400_000;

function pointsOf(days: TrendDay[], series: TrendSeries, months: number): Point[] {
  const start = Date.now() - months * MONTH_MS;
  return days.flatMap(({ day, [series]: value }) => {
    const time = Date.parse(day);
    return value === undefined || time < start ? [] : { time, value };
  });
}

export default function Trend({ overview }: { overview: Overview }): ReactElement | null {
  const t = useText();
  const [months, setMonths] = useState(TREND_MONTHS);
  const { data, error, refetch } = useAdminQuery('GET /trend', undefined);
  useRefetchAfterBuild(overview, refetch);

  // One day makes no line.
  if (data ? data.days.length < 2 : !error) return null;
  return (
    <Section
      title={t(data?.isSample ? 'trend.sampleTitle' : 'trend.title')}
      subtitle={t('trend.subtitle', { months: TREND_MONTHS })}
    >
      {!data ? (
        <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('trend.error')}</LoadFailure>
      ) : (
        <>
          <Flex>
            <SingleSelect
              size="S"
              aria-label={t('trend.period')}
              value={months}
              onChange={(value: string | number) => setMonths(Number(value))}
            >
              {PERIODS.map((period) => (
                <SingleSelectOption key={period} value={period}>
                  {t('trend.months', { months: period })}
                </SingleSelectOption>
              ))}
            </SingleSelect>
          </Flex>
          <Columns $min="20rem">
            {TREND_SERIES.map((series) => {
              const [first, ...others] = pointsOf(data.days, series, months);
              return (
                first && (
                  <TrendChart key={`${series} ${months}`} series={series} points={[first, ...others]} />
                )
              );
            })}
          </Columns>
        </>
      )}
    </Section>
  );
}

import { DatePicker } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { NO_PROVIDER, REPEATED_VALUES, VIDEO_STATES } from '../../../../server/src/contracts/all-videos';
import { type FindingCode, SEVERITIES, SEVERITY_OF } from '../../../../server/src/contracts/findings';
import type { VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { Filter, type FilterProps } from '../../components/Filters';
import type { VideoFilterProps } from '../../slots';
import { useText } from '../../translations/useText';
import { dayOf } from './days';
import { kindsOf } from './kinds';

const DAYS_AHEAD = ['7', '30', '90'];
const YES_OR_NO = ['true', 'false'] as const;

type Choice = Pick<FilterProps<string>, 'options' | 'input' | 'describe'>;

const among = <Value extends string>(
  values: readonly Value[],
  labelOf: (value: Value) => string = String,
): Choice => ({
  options: values.map((value) => ({ value, label: labelOf(value) })),
});

/** A filter with one choice would filter nothing, so it shows only where a link has set it. */
function ifSeveral(options: { value: string; label: string }[]): Choice {
  return options.length > 1
    ? { options }
    : { describe: (value) => options.find((one) => one.value === value)?.label ?? value };
}

export function OwnFilters({
  where,
  change,
  choices,
}: VideoFilterProps & { choices: VideoChoices }): ReactElement {
  const t = useText();
  const { formatDate, formatNumber } = useIntl();
  const inDays = (days: string): string => t('videos.days', { days: Number(days) });

  const filters = {
    state: among(VIDEO_STATES, (state) => t(`listing.${state}`)),
    code: {
      options: kindsOf(choices).map(([value, count]) => ({
        value,
        label: `${t(`kind.${value}`)} (${formatNumber(count)})`,
      })),
      describe: (code) => (code in SEVERITY_OF ? t(`kind.${code as FindingCode}`) : code),
    },
    severity: among(SEVERITIES, (severity) => t(`severity.${severity}`)),
    hasFindings: among(YES_OR_NO, (answer) => t(`videos.hasFindings.${answer}`)),
    repeated: among(REPEATED_VALUES, (value) => t(`videos.repeated.${value}`)),
    hasFileNameTitle: among(YES_OR_NO, (answer) => t(`videos.${answer}`)),
    uid: ifSeveral(choices.sources.map(({ uid, name }) => ({ value: uid, label: name }))),
    locale: ifSeveral(choices.locales.map((value) => ({ value, label: value }))),
    host: ifSeveral(choices.hosts.map((value) => ({ value, label: value }))),
    provider: ifSeveral([
      ...choices.providers.map(({ key, name }) => ({ value: key, label: name })),
      { value: NO_PROVIDER, label: t('videos.provider.none') },
    ]),
    expiresWithin: { ...among(DAYS_AHEAD, inDays), describe: inDays },
    expiresBefore: {
      input: (choose) => (
        <DatePicker
          aria-label={t('videos.expiresBefore')}
          clearLabel={t('clear')}
          onChange={(date) => choose(date && dayOf(date))}
          onClear={() => choose(undefined)}
        />
      ),
      describe: (time) => formatDate(time, { dateStyle: 'medium' }),
    },
    documentIds: { describe: (ids) => formatNumber(ids.split(',').length) },
  } satisfies Record<string, Choice>;

  return (
    <>
      {(Object.keys(filters) as (keyof typeof filters)[]).map((key) => (
        <Filter
          key={key}
          label={t(`videos.${key}`)}
          value={where[key]?.toString()}
          onChange={(value) => change({ [key]: value })}
          {...(filters[key] as Choice)}
        />
      ))}
    </>
  );
}

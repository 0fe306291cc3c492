import { Box, Button, DatePicker, Flex, Searchbar, SearchForm, TextButton } from '@strapi/design-system';
import { Check, Clock, Cross } from '@strapi/icons';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { useIntl } from 'react-intl';

import { NO_PROVIDER, REPEATED_VALUES, VIDEO_STATES } from '../../../../server/src/contracts/all-videos';
import { type VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { SEVERITIES } from '../../../../server/src/contracts/findings';
import { LIMITS } from '../../../../server/src/contracts/limits';
import { FilterSelect } from '../../components/FilterSelect';
import { Muted } from '../../components/Layout';
import { Slot } from '../../components/Slot';
import { slots } from '../../slots';
import { useText } from '../../translations/useText';
import { kindsOf } from './kinds';
import type { VideosView } from './useVideosView';

const SOON_DAYS = 30;

interface ToolbarProps {
  view: VideosView;
  choices: VideoChoices;
}

/** Strapi's own search input reads the address only once, so it would keep a text that was cleared from outside. */
function Search({ view }: { view: VideosView }): ReactElement {
  const t = useText();
  const searched = view.where.search ?? '';
  const [text, setText] = useState(searched);
  useEffect(() => setText(searched), [searched]);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    view.change({ search: text.trim() });
  };
  const clear = () => {
    setText('');
    view.change({ search: undefined });
  };

  return (
    <SearchForm onSubmit={submit}>
      <Searchbar
        name="search"
        size="S"
        value={text}
        maxLength={LIMITS.urlLength}
        placeholder={t('videos.search')}
        clearLabel={t('clear')}
        onChange={(event) => setText(event.target.value)}
        onClear={clear}
      >
        {t('videos.search')}
      </Searchbar>
    </SearchForm>
  );
}

function FindingFilters({ view: { where, change }, choices }: ToolbarProps): ReactElement {
  const t = useText();
  const { formatNumber } = useIntl();
  const presences = (['true', 'false'] as const).map((value) => ({
    value,
    label: t(`videos.hasFindings.${value}`),
  }));
  const severities = SEVERITIES.map((value) => ({ value, label: t(`severity.${value}`) }));
  return (
    <>
      <FilterSelect
        label={t('videos.severity')}
        all={t('videos.severity.all')}
        options={[...severities, ...presences]}
        value={where.severity ?? where.hasFindings?.toString()}
        onChange={(chosen) => {
          const severity = SEVERITIES.find((one) => one === chosen);
          change({
            severity,
            hasFindings: chosen && !severity ? chosen === 'true' : undefined,
            code: undefined,
          });
        }}
      />
      <FilterSelect
        label={t('videos.code')}
        all={t('videos.code.all')}
        options={kindsOf({
          ...choices,
          codes: { ...(where.code && { [where.code]: 0 }), ...choices.codes },
        }).map(([value, count]) => ({
          value,
          label: `${t(`kind.${value}`)} (${formatNumber(count)})`,
        }))}
        value={where.code}
        onChange={(code) => change({ code, severity: undefined, hasFindings: undefined })}
      />
    </>
  );
}

/** A filter with one choice would filter nothing. */
function OriginFilters({ view: { where, change }, choices }: ToolbarProps): ReactElement {
  const t = useText();
  const options = {
    uid: choices.sources.map(({ uid, name }) => ({ value: uid, label: name })),
    locale: choices.locales.map((value) => ({ value, label: value })),
    host: choices.hosts.map((value) => ({ value, label: value })),
    provider: [
      ...choices.providers.map(({ key, name }) => ({ value: key, label: name })),
      { value: NO_PROVIDER, label: t('videos.provider.none') },
    ],
  };
  const keys = (Object.keys(options) as (keyof typeof options)[]).filter(
    (key) => where[key] || options[key].length > 1,
  );
  return (
    <>
      {keys.map((key) => (
        <FilterSelect
          key={key}
          label={t(`videos.${key}`)}
          all={t(`videos.${key}.all`)}
          options={options[key]}
          value={where[key]}
          onChange={(value) => change({ [key]: value })}
        />
      ))}
    </>
  );
}

function ExpiryFilters({ view: { where, change } }: { view: VideosView }): ReactElement {
  const t = useText();
  const isOn = where.expiresWithin !== undefined;
  const before = Date.parse(String(where.expiresBefore));
  return (
    <>
      {where.expiresBefore && <Muted aria-hidden>{t('videos.expiresBefore')}</Muted>}
      <Box width="19rem">
        <DatePicker
          // It keeps its text when its value is taken away.
          key={before}
          size="S"
          aria-label={t('videos.expiresBefore')}
          placeholder={t('videos.expiresBefore')}
          clearLabel={t('clear')}
          value={Number.isNaN(before) ? undefined : new Date(before)}
          onChange={(date) => change({ expiresBefore: date?.toISOString().slice(0, 10) })}
          onClear={() => change({ expiresBefore: undefined })}
        />
      </Box>
      <Button
        variant={isOn ? 'secondary' : 'tertiary'}
        aria-pressed={isOn}
        startIcon={isOn ? <Check /> : <Clock />}
        onClick={() => change({ expiresWithin: isOn ? undefined : SOON_DAYS })}
      >
        {t('videos.expiresWithin', { days: Number(where.expiresWithin ?? SOON_DAYS) })}
      </Button>
    </>
  );
}

export function Toolbar({ view, choices }: ToolbarProps): ReactElement {
  const t = useText();
  const { where, change } = view;
  return (
    <Flex role="group" aria-label={t('videos.filters')} gap={2} wrap="wrap">
      <Search view={view} />
      <FilterSelect
        label={t('videos.state')}
        all={t('videos.state.all')}
        options={VIDEO_STATES.map((value) => ({ value, label: t(`listing.${value}`) }))}
        value={where.state}
        onChange={(state) => change({ state })}
      />
      <FindingFilters view={view} choices={choices} />
      <OriginFilters view={view} choices={choices} />
      <Slot items={slots.videoFilters} props={{ where, change }} />
      <FilterSelect
        label={t('videos.repeated')}
        all={t('videos.repeated.all')}
        options={REPEATED_VALUES.map((value) => ({ value, label: t(`videos.repeated.${value}`) }))}
        value={where.repeated}
        onChange={(repeated) => change({ repeated })}
      />
      <ExpiryFilters view={view} />
      {where.documentIds && (
        <Button variant="secondary" endIcon={<Cross />} onClick={() => change({ documentIds: undefined })}>
          {t('videos.documentIds', { count: String(where.documentIds).split(',').length })}
        </Button>
      )}
      {Object.keys(where).length > 0 && <TextButton onClick={view.reset}>{t('videos.clear')}</TextButton>}
    </Flex>
  );
}

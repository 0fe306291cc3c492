import { Box, Button, Divider, Flex, Link, Loader, TextInput } from '@strapi/design-system';
import { useNotification } from '@strapi/strapi/admin';
import { omit, sumBy } from 'es-toolkit';
import { type FormEvent, Fragment, type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';

import type { SettingsPage } from '../../../../server/src/contracts/admin-api';
import type { FoundVideos } from '../../../../server/src/features/sources/contract';
import { useAdminMutation, useAdminQuery } from '../../api/hooks';
import { Card, Muted, Section } from '../../components/Layout';
import { Failure, Waiting } from '../../components/PanelParts';
import { Labelled } from '../../components/inputs';
import { ExamplePage } from '../../settings/ExamplePage';
import { problemsIn, reasonOf } from '../../settings/refusals';
import { settingPath } from '../../settings/topics';
import { useText } from '../../translations/useText';
import { type Choice, firstChoiceOf, FoundRow } from './FoundRow';
import { sameVideos, withFreeName } from './draft';

const keyOf = ({ source }: FoundVideos): string => JSON.stringify(source);

function FindForm({ page: { settings, locked, contentLocales } }: { page: SettingsPage }): ReactElement {
  const t = useText();
  const { toggleNotification } = useNotification();
  const isLocked = locked.includes('sources');
  const search = useAdminQuery('GET /sources/found', undefined, { skip: isLocked });
  const [save, { isLoading }] = useAdminMutation('PUT /settings');
  const [typedUrl, setTypedUrl] = useState('');
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  /** By a row's key, or `siteUrl`. */
  const [errors, setErrors] = useState<Record<string, string>>({});

  const needsUrl = settings.siteUrl === null;
  const isSearching = !isLocked && !search.data && !search.error;
  const rows = (search.data ?? [])
    .filter(({ source }) => !settings.sources.some((saved) => sameVideos(source, saved)))
    .map((found) => ({ key: keyOf(found), found, choice: choices[keyOf(found)] ?? firstChoiceOf(found) }));
  const chosen = rows.filter(({ choice }) => choice.isChosen);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (needsUrl && typedUrl.trim() === '') return setErrors({ siteUrl: t('reason.address') });
    const sources = [...settings.sources];
    for (const { found, choice } of chosen)
      sources.push(withFreeName({ ...found.source, pagePattern: choice.pagePattern }, sources));
    const result = await save({
      ...(needsUrl && { siteUrl: typedUrl }),
      ...(chosen.length > 0 && { sources }),
      previous: { siteUrl: settings.siteUrl, sources: settings.sources },
    });
    if ('data' in result) {
      setErrors({});
      return toggleNotification({ type: 'success', message: t('settings.saved') });
    }

    const problems = problemsIn(result.error);
    const marked = problems.flatMap((problem) => {
      const [setting, position] = problem.path;
      const key = setting === 'siteUrl' ? setting : chosen[Number(position) - settings.sources.length]?.key;
      return key ? [[key, reasonOf(problem, t)]] : [];
    });
    setErrors(Object.fromEntries(marked));
    if (marked.length > 0) return;
    toggleNotification({
      type: 'danger',
      message: problems[0] ? reasonOf(problems[0], t) : t('settings.failed'),
    });
  }

  const note = isLocked ? 'found.locked' : search.data && rows.length === 0 && 'found.none';
  return (
    <form onSubmit={submit} noValidate>
      <Card gap={6}>
        {needsUrl && (
          <Section title={t('found.site')}>
            <Box maxWidth="48rem">
              <Labelled
                name="siteUrl"
                label={t('settings.siteUrl')}
                hint={t('settings.siteUrl.hint')}
                error={errors.siteUrl}
              >
                <TextInput
                  value={typedUrl}
                  placeholder="https://www.example.com"
                  inputMode="url"
                  spellCheck={false}
                  onChange={(event) => {
                    setTypedUrl(event.target.value);
                    setErrors(omit(errors, ['siteUrl']));
                  }}
                />
              </Labelled>
            </Box>
          </Section>
        )}
        {!needsUrl && (
          <Section title={t('found.site')} subtitle={t('found.site.saved')}>
            <ExamplePage
              {...settings}
              locale={contentLocales.find(({ isDefault }) => isDefault)?.code ?? 'en'}
            />
            <Flex>
              <Link tag={RouterLink} to={settingPath('pagePattern')}>
                {t('found.site.change')}
              </Link>
            </Flex>
          </Section>
        )}
        <Section title={t('found.title')} subtitle={rows.length > 0 ? t('found.text') : undefined}>
          {isSearching && <Loader small>{t('found.searching')}</Loader>}
          {search.error && <Failure onRetry={search.refetch}>{t('found.error')}</Failure>}
          {note && <Muted>{t(note)}</Muted>}
          {rows.map(({ key, ...row }) => (
            <Fragment key={key}>
              <Divider />
              <FoundRow
                {...row}
                siteUrl={settings.siteUrl ?? typedUrl}
                error={errors[key]}
                onChange={(choice) => {
                  setChoices({ ...choices, [key]: choice });
                  setErrors(omit(errors, [key]));
                }}
              />
            </Fragment>
          ))}
        </Section>
        <Flex gap={4} wrap="wrap">
          {(needsUrl || rows.length > 0) && (
            <Button
              type="submit"
              size="L"
              loading={isLoading}
              disabled={isSearching || (!needsUrl && chosen.length === 0)}
            >
              {chosen.length === 0
                ? t('settings.save')
                : t('found.submit', {
                    count: sumBy(chosen, ({ found }) => found.videos),
                    isEstimate: String(chosen.some(({ found }) => found.isEstimate)),
                  })}
            </Button>
          )}
          {!isLocked && (
            <Link tag={RouterLink} to={settingPath('sources')}>
              {t('found.byHand')}
            </Link>
          )}
        </Flex>
      </Card>
    </form>
  );
}

/** The first run's one form: the site's URL, and the content types whose videos are to be listed. */
export default function FindVideos(): ReactElement {
  const t = useText();
  const { data, error, refetch } = useAdminQuery('GET /settings', undefined);
  if (data) return <FindForm page={data} />;
  return error ? <Failure onRetry={refetch}>{t('settings.error')}</Failure> : <Waiting />;
}

import { Button, Flex } from '@strapi/design-system';
import { Check } from '@strapi/icons';
import {
  Blocker,
  Form,
  type FormHelpers,
  Layouts,
  Page,
  useForm,
  useNotification,
} from '@strapi/strapi/admin';
import { isEqual, pickBy } from 'es-toolkit';
import {
  type MutableRefObject,
  type ReactElement,
  Suspense,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';

import type { SettingsPage as LoadedSettings, SettingsUpdate } from '../../../server/src/contracts/admin-api';
import type { Settings } from '../../../server/src/contracts/settings';
import { useAdminMutation, useAdminQuery } from '../api/hooks';
import { useMay } from '../api/permissions';
import { CodeDialog } from '../components/CodeDialog';
import { Stack } from '../components/Layout';
import { PageTop } from '../components/PageTop';
import { Waiting } from '../components/PanelParts';
import { RetryButton } from '../components/RetryButton';
import type { SettingsTopic } from '../slots';
import { useText } from '../translations/useText';
import { OfflineDialog, type OfflineQuestion } from './OfflineDialog';
import { asConfig } from './as-config';
import { type FormValues, toFormValues, toUpdate } from './form-values';
import { conflictsIn, offlineIn, problemsIn, reasonOf, settingName, toFormErrors } from './refusals';

interface FormState {
  values: FormValues;
  modified: boolean;
}

/** Keeps the form's state where the component around the form can read it. */
function FormMirror({ into }: { into: MutableRefObject<FormState> }): null {
  const values = useForm('FormMirror', (form) => form.values) as FormValues;
  const modified = useForm('FormMirror', (form) => form.modified);
  useEffect(() => {
    into.current = { values, modified };
  });
  return null;
}

/** Strapi's form drops what was typed when its initial values change, so it takes newer settings only while it is untouched. */
function SettingsForm({ latest, topic }: { latest: LoadedSettings; topic: SettingsTopic }): ReactElement {
  const t = useText();
  const { toggleNotification } = useNotification();
  const mayUpdate = useMay('updateSettings');
  const [save] = useAdminMutation('PUT /settings');
  const [page, setPage] = useState(latest);
  const [question, setQuestion] = useState<OfflineQuestion | null>(null);
  const initialValues = useMemo(() => toFormValues(page), [page]);
  const seen = useRef<Partial<Settings>>({});
  const form = useRef<FormState>({ values: initialValues, modified: false });
  useEffect(() => {
    if (!form.current.modified) setPage(latest);
  }, [latest]);

  async function saveOrAsk(update: SettingsUpdate): Promise<Awaited<ReturnType<typeof save>> | null> {
    const result = await save(update);
    const urls = 'error' in result ? offlineIn(result.error) : [];
    if (urls.length === 0) return result;
    const isAgreed = await new Promise<boolean>((answer) => setQuestion({ urls, answer }));
    setQuestion(null);
    return isAgreed ? save({ ...update, mayTakeOffline: true }) : null;
  }

  const submit = async (values: FormValues, { resetForm, setValues, setErrors }: FormHelpers<FormValues>) => {
    const result = await saveOrAsk(toUpdate(values, page, seen.current));
    if (!result) return;
    if ('data' in result) {
      const saved = toFormValues(result.data);
      const typedSince = pickBy(form.current.values, (value, key) => !isEqual(value, values[key]));
      seen.current = {};
      setPage(result.data);
      resetForm(saved);
      setValues({ ...saved, ...typedSince });
      const message = t(saved.siteUrl ? 'settings.saved' : 'settings.saved.offline');
      toggleNotification({ type: saved.siteUrl ? 'success' : 'warning', message });
      return;
    }
    const problems = problemsIn(result.error);
    setErrors(toFormErrors(problems, values, t));
    const conflicts = conflictsIn(result.error);
    const names = Object.keys(conflicts).map((key) => settingName(key, t));
    if (names.length > 0) {
      seen.current = { ...seen.current, ...conflicts };
      const message = t('settings.conflict', { names: names.join(', ') });
      toggleNotification({ type: 'warning', message, blockTransition: true });
      return;
    }
    // A setting of another topic has no field here that could be marked.
    const elsewhere = problems.find(({ path: [key] }) => !topic.keys.some((own) => own === key));
    const message = elsewhere
      ? t('settings.refused.elsewhere', {
          name: settingName(elsewhere.path[0] ?? '', t),
          reason: reasonOf(elsewhere, t),
        })
      : t(problems.length > 0 ? 'settings.refused' : 'settings.failed');
    toggleNotification({ type: 'danger', message, blockTransition: Boolean(elsewhere) });
  };

  return (
    <Form method="PUT" initialValues={initialValues} disabled={!mayUpdate} onSubmit={submit}>
      {({ values, modified, isSubmitting }) => (
        <>
          <Layouts.Header
            title={t(topic.title)}
            subtitle={t(topic.subtitle)}
            primaryAction={
              <Flex gap={2} wrap="wrap">
                <CodeDialog
                  label="settings.config"
                  language="config/plugins.ts"
                  code={asConfig(latest)}
                  fullWidth={false}
                />
                {mayUpdate && (
                  <Button type="submit" startIcon={<Check />} disabled={!modified} loading={isSubmitting}>
                    {t('settings.save')}
                  </Button>
                )}
              </Flex>
            }
          />
          <Layouts.Content>
            <Stack gap={6}>
              <Suspense fallback={<Waiting />}>
                <topic.Component page={page} values={values} />
              </Suspense>
            </Stack>
          </Layouts.Content>
          <Blocker />
          <FormMirror into={form} />
          {question && <OfflineDialog {...question} />}
        </>
      )}
    </Form>
  );
}

export default function SettingsPage({ topic }: { topic: SettingsTopic }): ReactElement {
  const t = useText();
  const { data, error, refetch } = useAdminQuery('GET /settings', undefined);

  if (data) {
    return (
      <Page.Main>
        <PageTop />
        <Page.Title>{t(topic.title)}</Page.Title>
        <SettingsForm latest={data} topic={topic} />
      </Page.Main>
    );
  }
  if (error) return <Page.Error content={t('settings.error')} action={<RetryButton onRetry={refetch} />} />;
  return <Page.Loading>{t('loading')}</Page.Loading>;
}

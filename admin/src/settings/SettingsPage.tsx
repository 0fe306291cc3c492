import { Button } from '@strapi/design-system';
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
import { type MutableRefObject, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';

import type { SettingsPage as LoadedSettings, SettingsUpdate } from '../../../server/src/contracts/admin-api';
import type { Settings } from '../../../server/src/contracts/settings';
import { useAdminMutation, useAdminQuery } from '../api/hooks';
import { PERMISSIONS, useMay } from '../api/permissions';
import { RetryButton } from '../components/RetryButton';
import { useText } from '../translations/useText';
import { OfflineDialog, type OfflineQuestion } from './OfflineDialog';
import { SettingsFields } from './SettingsFields';
import { type FormValues, toFormValues, toUpdate } from './form-values';
import { conflictsIn, offlineIn, problemsIn, settingName, toFormErrors } from './refusals';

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
function SettingsForm({ latest }: { latest: LoadedSettings }): ReactElement {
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
    toggleNotification({
      type: 'danger',
      message: t(problems.length > 0 ? 'settings.refused' : 'settings.failed'),
    });
  };

  return (
    <Form method="PUT" initialValues={initialValues} disabled={!mayUpdate} onSubmit={submit}>
      {({ values, modified, isSubmitting }) => (
        <>
          <Layouts.Header
            title={t('name')}
            subtitle={t('settings.subtitle')}
            primaryAction={
              mayUpdate && (
                <Button type="submit" startIcon={<Check />} disabled={!modified} loading={isSubmitting}>
                  {t('settings.save')}
                </Button>
              )
            }
          />
          <Layouts.Content>
            <SettingsFields page={page} values={values} />
          </Layouts.Content>
          <Blocker />
          <FormMirror into={form} />
          {question && <OfflineDialog {...question} />}
        </>
      )}
    </Form>
  );
}

function LoadedPage(): ReactElement {
  const t = useText();
  const { data, error, refetch } = useAdminQuery('GET /settings', undefined);

  if (data) {
    return (
      <Page.Main>
        <Page.Title>{t('name')}</Page.Title>
        <SettingsForm latest={data} />
      </Page.Main>
    );
  }
  if (error) return <Page.Error content={t('settings.error')} action={<RetryButton onRetry={refetch} />} />;
  return <Page.Loading>{t('loading')}</Page.Loading>;
}

export default function SettingsPage(): ReactElement {
  return (
    <Page.Protect permissions={PERMISSIONS.readSettings}>
      <LoadedPage />
    </Page.Protect>
  );
}

import { Button, Flex } from '@strapi/design-system';
import { Download } from '@strapi/icons';
import { Page } from '@strapi/strapi/admin';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

import type {
  ImportRequest,
  ImportSettings,
  ReadOptions,
} from '../../../../server/src/features/import/contract';
import { useAdminQuery } from '../../api/hooks';
import { useMay } from '../../api/permissions';
import { useDownload } from '../../api/useDownload';
import { FileChooser } from '../../components/FileChooser';
import { Card, Section, Stack } from '../../components/Layout';
import { LoadFailure } from '../../components/LoadFailure';
import { Notice } from '../../components/Notice';
import { Progress } from '../../components/Progress';
import { RetryButton } from '../../components/RetryButton';
import { SubpageLayout } from '../../components/SubpageLayout';
import { useText } from '../../translations/useText';
import { TaskButtons, TaskView, useTask } from '../tasks';
import { ImportOptions } from './ImportOptions';
import { useUpload } from './useUpload';

/** These describe one file. The next may be saved otherwise, and would be misread in silence. */
const READ_DEFAULTS: ReadOptions = { encoding: 'utf-8', dateOrder: undefined, decimalMark: undefined };

function Importer(): ReactElement {
  const t = useText();
  const { data: { locales } = {}, error, refetch } = useAdminQuery('GET /import', undefined);
  const [upload, start] = useUpload();
  // An import is kept in the page's URL, and so outlasts a reload. A preview is of no use without its file.
  const [search, setSearch] = useSearchParams();
  const id = upload ?? (Number(search.get('task')) || undefined);
  const following = useTask(typeof id === 'number' ? id : undefined);
  const { task } = following;
  const [file, setFile] = useState<File | null>(null);
  const [chosen, setChosen] = useState<ImportSettings>({ ...READ_DEFAULTS, republish: true });

  if (!locales) {
    return error ? (
      <LoadFailure action={<RetryButton onRetry={refetch} />}>{t('import.error')}</LoadFailure>
    ) : (
      <Page.Loading>{t('loading')}</Page.Loading>
    );
  }
  if (locales.length === 0) return <Notice tone="warning">{t('import.noLocale')}</Notice>;

  const settings = { locale: (locales.find(({ isDefault }) => isDefault) ?? locales[0])?.code, ...chosen };
  const isStoring = task?.state === 'running' && task.step !== 'preview';
  const chooseFile = (next: File) => {
    const reset = file ? READ_DEFAULTS : {};
    setFile(next);
    setChosen({ ...chosen, ...reset });
    void start(next, { ...settings, ...reset, dryRun: true });
  };
  const changeSettings = (change: ImportSettings) => {
    setChosen({ ...chosen, ...change });
    if (file) void start(file, { ...settings, ...change, dryRun: true });
  };
  const importFile = () => {
    if (file)
      void start(file, settings).then((started) => setSearch({ task: String(started) }, { replace: true }));
    setFile(null);
    setChosen({ ...chosen, ...READ_DEFAULTS });
  };
  const count =
    file && task?.step === 'preview' && task.state === 'done'
      ? task.report.counts.created + task.report.counts.updated
      : 0;
  const action =
    count > 0 ? (
      <Button onClick={importFile}>{t('import.start', { count })}</Button>
    ) : (
      <Flex gap={2} wrap="wrap">
        <TaskButtons {...following} />
      </Flex>
    );

  return (
    <Stack gap={8}>
      <Card>
        <Section title={t('import.file')} subtitle={t('import.file.subtitle')}>
          <FileChooser file={file} disabled={isStoring} onChoose={chooseFile} />
          <ImportOptions
            settings={settings}
            locales={locales}
            disabled={isStoring}
            onChange={changeSettings}
          />
        </Section>
      </Card>
      {id === 'sending' && <Progress label={t('import.phase.uploading')} />}
      {(id === 'large' || id === 'other') && <Notice tone="danger">{t(`import.upload.${id}`)}</Notice>}
      {typeof id === 'number' && (
        <Section
          title={t(task?.step === 'preview' ? 'import.preview' : 'import.report')}
          subtitle={(task?.request as ImportRequest | undefined)?.fileName}
        >
          <TaskView {...following} action={action} />
        </Section>
      )}
    </Stack>
  );
}

export default function ImportPage(): ReactElement {
  const t = useText();
  const [mayImport, mayExport] = [useMay('import'), useMay('export')];
  const [download, isLoading] = useDownload('GET /export', 'videos.csv', t('export.failed'));
  return (
    <SubpageLayout
      title={t('import.title')}
      subtitle={t('import.subtitle')}
      primaryAction={
        mayExport && (
          <Button
            variant="secondary"
            startIcon={<Download />}
            loading={isLoading}
            onClick={() => download({})}
          >
            {t('export.start')}
          </Button>
        )
      }
    >
      {mayImport ? <Importer /> : mayExport && <Notice tone="secondary">{t('export.only')}</Notice>}
    </SubpageLayout>
  );
}

import { Button, Flex, Modal } from '@strapi/design-system';
import { type ReactElement, useEffect, useRef, useState } from 'react';

import { LIBRARY_PROVIDERS } from '../../../../server/src/features/libraries/contract';
import type {
  LibrariesPage,
  LibraryForm,
  LibraryProvider,
  LibraryStatus,
  Trial,
} from '../../../../server/src/features/libraries/contract';
import { type RequestError, useAdminMutation } from '../../api/hooks';
import { Stack } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { useText } from '../../translations/useText';
import { TaskReport } from '../tasks';
import { useRemarkText } from './labels';
import { LibraryFields } from './LibraryFields';

type Result = Trial | { error: RequestError };

function ResultView({ result }: { result: Result }): ReactElement {
  const t = useText();
  const remarkText = useRemarkText();
  if ('failure' in result) return <Notice tone="danger">{remarkText(result.failure)}</Notice>;
  if ('error' in result) {
    return (
      <Notice tone="danger" detail={result.error.message}>
        {t('libraries.requestFailed')}
      </Notice>
    );
  }
  const { listed, total, notices, report } = result;
  const size = total === null ? null : t('libraries.test.total', { count: total });
  return (
    <>
      <Notice tone="success" detail={size}>
        {report
          ? t('libraries.preview.summary', { listed, created: report.counts.created })
          : t('libraries.test.passed')}
      </Notice>
      {notices.map((notice) => (
        <Notice key={notice.kind} tone="warning">
          {remarkText(notice)}
        </Notice>
      ))}
      {report && <TaskReport kind="library" step="preview" report={report} />}
    </>
  );
}

function freeName(provider: LibraryProvider, { libraries }: LibrariesPage): string {
  const { label } = LIBRARY_PROVIDERS[provider];
  const names = [label, ...libraries.map((_, position) => `${label} ${position + 2}`)];
  return names.find((name) => libraries.every((one) => one.name !== name)) ?? label;
}

function firstForm(page: LibrariesPage, saved: LibraryStatus | undefined): LibraryForm {
  const code = page.locales.find(({ isDefault }) => isDefault)?.code;
  if (!saved) return { name: freeName('youtube', page), provider: 'youtube', locale: code, publish: true };
  const { name, provider, address, publish, locale = code } = saved;
  return { name, provider, address, publish, locale };
}

interface LibraryDialogProps {
  page: LibrariesPage;
  /** Absent for a new library. */
  saved: LibraryStatus | undefined;
  onClose(): void;
}

export function LibraryDialog({ page, saved, onClose }: LibraryDialogProps): ReactElement {
  const t = useText();
  const [form, setForm] = useState(() => firstForm(page, saved));
  const [shown, setShown] = useState<{ form: LibraryForm; result: Result } | null>(null);
  const [test, testing] = useAdminMutation('POST /libraries/test');
  const [preview, previewing] = useAdminMutation('POST /libraries/preview');
  const [save, saving] = useAdminMutation('PUT /libraries');
  const resultBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    resultBox.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [shown]);

  function change(values: Partial<LibraryForm>): void {
    const isNamedByUs = form.name === freeName(form.provider, page);
    setForm({
      ...form,
      ...(values.provider && isNamedByUs && { name: freeName(values.provider, page) }),
      ...values,
    });
  }
  async function show(request: ReturnType<typeof test | typeof preview>): Promise<void> {
    setShown(null);
    const answer = await request;
    setShown({ form, result: 'data' in answer ? answer.data : answer });
  }
  async function start(): Promise<void> {
    const answer = await save({ ...form, isNew: !saved });
    if ('error' in answer) setShown({ form, result: answer });
    else if (answer.data.failure) setShown({ form, result: { failure: answer.data.failure } });
    else onClose();
  }

  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Content aria-describedby={undefined} onInteractOutside={(event) => event.preventDefault()}>
        <Modal.Header closeLabel={t('close')}>
          <Modal.Title>
            {saved ? t('libraries.dialog.edit', { name: saved.name }) : t('libraries.add')}
          </Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Stack gap={5}>
            <LibraryFields form={form} page={page} saved={saved} onChange={change} />
            <Flex gap={2} wrap="wrap">
              <Button variant="secondary" loading={testing.isLoading} onClick={() => show(test(form))}>
                {t('libraries.test')}
              </Button>
              <Button variant="secondary" loading={previewing.isLoading} onClick={() => show(preview(form))}>
                {t('libraries.preview')}
              </Button>
            </Flex>
            {/* A result is of the form as it was sent. */}
            {shown?.form === form && (
              <div ref={resultBox} style={{ display: 'contents' }}>
                <ResultView result={shown.result} />
              </div>
            )}
          </Stack>
        </Modal.Body>
        <Modal.Footer>
          <Button variant="tertiary" onClick={onClose}>
            {t('libraries.cancel')}
          </Button>
          <Button loading={saving.isLoading} onClick={start}>
            {t('libraries.start')}
          </Button>
        </Modal.Footer>
      </Modal.Content>
    </Modal.Root>
  );
}

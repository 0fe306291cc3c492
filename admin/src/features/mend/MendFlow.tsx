import { Button, Flex, Modal } from '@strapi/design-system';
import { type FormEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';

import type { VideoWhere } from '../../../../server/src/contracts/all-videos';
import { REPAIRABLE_CODES, unknownPlaceholderIn } from '../../../../server/src/features/mend/contract';
import { type RequestError, useAdminMutation } from '../../api/hooks';
import { Progress } from '../../components/Progress';
import { useText } from '../../translations/useText';
import { TaskButtons, TaskView, useTask } from '../tasks';
import { CapturedValue } from './CapturedValue';
import { actionOf, type Choice, FIRST_CHOICE, mistakeIn } from './choice';
import { ChoiceFields } from './ChoiceFields';
import { useCapture } from './useCapture';
import { useMayMend } from './useMayMend';

export interface MendFlowProps {
  where: VideoWhere;
  withDrafts?: boolean;
  first?: Partial<Choice>;
  /** For a caller that shows the running task elsewhere. */
  onStarted?(id: number): void;
  onClose(): void;
}

/** The body and the footer of a dialog: choose, preview, confirm, undo. */
export default function MendFlow({
  where,
  withDrafts,
  first,
  onStarted,
  onClose,
}: MendFlowProps): ReactElement {
  const t = useText();
  const formId = useId();
  const [startPreview] = useAdminMutation('POST /mends');
  const mayPublish = useMayMend(where.uid, 'publish');
  const repair = REPAIRABLE_CODES.find((code) => code === where.code);
  const [choice, setChoice] = useState<Choice>({ ...FIRST_CHOICE, repair, publish: mayPublish, ...first });
  const [mistake, setMistake] = useState<string>();
  const [failure, setFailure] = useState<RequestError>();
  const [id, setId] = useState<number>();
  const following = useTask(id);
  const { task, error = failure, send } = following;
  const capturing = useCapture();
  const isSending = useRef(false);

  // The button that led here is gone, and with it the keyboard's place.
  const body = useRef<HTMLDivElement>(null);
  const stage = id && `${task?.step} ${task?.state}`;
  const shownStage = useRef(stage);
  useEffect(() => {
    if (shownStage.current !== stage) body.current?.focus();
    shownStage.current = stage;
  }, [stage]);

  /** A second click, before the first is answered, does nothing. */
  async function once(work: () => Promise<void>): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setFailure(undefined);
    await work().catch((refusal: RequestError) => {
      if (refusal.message?.includes('action.set')) setMistake(t('mend.value.unreadable'));
      else setFailure(refusal);
    });
    isSending.current = false;
  }

  function preview(event: FormEvent): void {
    event.preventDefault();
    const found = mistakeIn(choice);
    setMistake(found && t(found, { placeholder: unknownPlaceholderIn(choice.text) ?? '' }));
    const request = { where, withDrafts, action: actionOf(choice), publish: choice.publish };
    if (found) return;
    void once(async () => {
      const answer = await startPreview(request);
      if ('error' in answer) throw answer.error;
      setId(answer.data.id);
    });
  }

  async function confirm(previewId: number): Promise<void> {
    if (choice.kind === 'capture') await capturing.capture(previewId);
    if (await send('run')) onStarted?.(previewId);
  }

  function back(): void {
    if (task?.state === 'running') void send('stop');
    setId(undefined);
  }

  const button = (label: string, onClick: () => void): ReactElement => (
    <Button variant="tertiary" onClick={onClick}>
      {label}
    </Button>
  );
  let content = <TaskView task={task} error={error} NewValue={CapturedValue} />;
  let leave = button(t('close'), onClose);
  let actions: ReactElement | false = <TaskButtons {...following} />;
  if (id === undefined) {
    content = (
      <form id={formId} noValidate onSubmit={preview}>
        {failure && <TaskView task={undefined} error={failure} />}
        <ChoiceFields
          choice={choice}
          mayPublish={mayPublish}
          error={mistake}
          change={(changes) => {
            setChoice({ ...choice, ...changes });
            setMistake(undefined);
          }}
        />
      </form>
    );
    actions = (
      <Button type="submit" form={formId}>
        {t('mend.preview')}
      </Button>
    );
  } else if (capturing.done !== null) {
    content = (
      <Progress
        label={t('mend.running.capture')}
        share={capturing.done / (task?.report.counts.updated ?? 1)}
      />
    );
    actions = button(t('task.stop'), capturing.stop);
  } else if (!task || task.step === 'preview') {
    const count = task?.state === 'done' ? task.report.counts.updated : 0;
    leave = button(t('mend.back'), back);
    actions = count > 0 && (
      <Button onClick={() => once(() => confirm(id))}>{t('mend.confirm', { count })}</Button>
    );
  }

  return (
    <>
      <Modal.Body>
        {/* Focusable, so that the arrow keys scroll a long preview. */}
        <Flex
          ref={body}
          direction="column"
          alignItems="stretch"
          gap={4}
          tabIndex={id ? 0 : -1}
          role="group"
          aria-label={t('mend.title')}
          style={{ outline: 'none' }}
        >
          {content}
        </Flex>
      </Modal.Body>
      <Modal.Footer gap={2} wrap="wrap">
        {leave}
        <Flex gap={2} wrap="wrap">
          {actions}
        </Flex>
      </Modal.Footer>
    </>
  );
}

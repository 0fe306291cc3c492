import { Button, Flex, Modal } from '@strapi/design-system';
import { type FormEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';

import type { VideoWhere } from '../../../../server/src/contracts/all-videos';
import { REPAIRABLE_CODES, unknownPlaceholderIn } from '../../../../server/src/contracts/mend';
import type { RequestError } from '../../api/hooks';
import { Notice } from '../../components/Notice';
import { Progress } from '../../components/Progress';
import { useText } from '../../translations/useText';
import { actionOf, type Choice, FIRST_CHOICE, mistakeIn } from './choice';
import { ChoiceFields } from './ChoiceFields';
import { MendButtons, MendView } from './MendView';
import { useCapture } from './useCapture';
import { useMend, useMendRoutes } from './useMend';

export interface MendFlowProps {
  where: VideoWhere;
  withDrafts?: boolean;
  first?: Partial<Choice>;
  /** For a caller that shows the running mend elsewhere. */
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
  const call = useMendRoutes();
  const repair = REPAIRABLE_CODES.find((code) => code === where.code);
  const [choice, setChoice] = useState<Choice>({ ...FIRST_CHOICE, repair, ...first });
  const [mistake, setMistake] = useState<string>();
  const [failure, setFailure] = useState<RequestError>();
  const { mend, error = failure, show, send } = useMend();
  const capturing = useCapture();
  const isSending = useRef(false);

  // The button that led here is gone, and with it the keyboard's place.
  const body = useRef<HTMLDivElement>(null);
  const stage = mend && `${mend.step} ${mend.state}`;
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
    if (!found) void once(async () => show(await call('POST /mends', request)));
  }

  async function confirm(id: number): Promise<void> {
    if (choice.kind === 'capture') await capturing.capture(id);
    if (await send('run')) onStarted?.(id);
  }

  function back(): void {
    if (mend?.state === 'running') call('POST /mends/:id/stop', undefined, mend.id).catch(() => undefined);
    show(undefined);
  }

  const button = (label: string, onClick: () => void): ReactElement => (
    <Button variant="tertiary" onClick={onClick}>
      {label}
    </Button>
  );
  let content = mend && <MendView mend={mend} />;
  let leave = button(t('close'), onClose);
  let actions = mend && <MendButtons mend={mend} send={send} />;
  if (!mend) {
    content = (
      <form id={formId} noValidate onSubmit={preview}>
        <ChoiceFields
          choice={choice}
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
    content = <Progress label={t('mend.running.capture')} share={capturing.done / mend.report.changed} />;
    actions = button(t('mend.stop'), capturing.stop);
  } else if (mend.step === 'preview') {
    const count = mend.state === 'done' ? mend.report.changed : 0;
    leave = button(t('mend.back'), back);
    actions =
      count > 0 ? (
        <Button onClick={() => once(() => confirm(mend.id))}>{t('mend.confirm', { count })}</Button>
      ) : undefined;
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
          tabIndex={mend ? 0 : -1}
          role="group"
          aria-label={t('mend.title')}
          style={{ outline: 'none' }}
        >
          {error && (
            <Notice tone="danger" detail={error.message}>
              {t('mend.error')}
            </Notice>
          )}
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

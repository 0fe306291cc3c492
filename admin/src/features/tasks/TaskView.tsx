import { Button } from '@strapi/design-system';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';

import type {
  Progress as TaskProgressState,
  Task,
  TaskStep,
} from '../../../../server/src/features/tasks/contract';
import { Stack } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { Progress } from '../../components/Progress';
import { useText } from '../../translations/useText';
import { changedIn, kindOf, TaskReport, type TaskReportProps } from './TaskReport';
import type { Following } from './useTask';

export function TaskProgress({
  progress,
  step,
  action,
}: {
  progress: TaskProgressState;
  step: TaskStep;
  action?: ReactNode;
}): ReactElement {
  const t = useText();
  const { phase, done, total } = progress;
  const share = total ? Math.min(1, done / total) : undefined;
  return (
    <Progress label={t(`task.phase.${phase === 'saving' ? step : phase}`)} share={share} action={action} />
  );
}

/** Stop, or else Continue and Undo. One button stays, and so keeps the keyboard's focus. */
export function TaskButtons({ task, send }: Following): ReactElement | null {
  const t = useText();
  if (!task?.mayManage) return null;
  const command = task.state === 'running' ? 'stop' : task.isUndoable && 'undo';
  return (
    <>
      {task.step === 'run' && command !== 'stop' && task.isResumable && (
        <Button onClick={() => send('run')}>{t('task.continue')}</Button>
      )}
      {command && (
        <Button variant="secondary" onClick={() => send(command)}>
          {t(`task.${command}`)}
        </Button>
      )}
    </>
  );
}

function Outcome({
  task: { kind, step, state, failure, report },
  action,
}: {
  task: Task;
  action?: ReactNode;
}): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const { failed } = report.counts;
  const detail = [
    state !== 'done' && t(`task.state.${state}`),
    failure && kindOf(kind)?.describe(failure, locale),
    failed > 0 && t(step === 'undo' ? 'task.kept' : 'task.skipped', { count: failed }),
  ].filter(Boolean);
  const tone =
    state === 'failed'
      ? 'danger'
      : detail.length > 0
        ? 'warning'
        : step === 'preview'
          ? 'secondary'
          : 'success';
  return (
    <Notice tone={tone} detail={detail.join(' ')} action={action}>
      {t(`task.changed.${step}`, { count: step === 'preview' && state !== 'done' ? 0 : changedIn(report) })}
    </Notice>
  );
}

type TaskViewProps = Omit<Following, 'send'> & Pick<TaskReportProps, 'NewValue'> & { action?: ReactNode };

/** A task's progress, or how it ended. */
export function TaskView({ task, error, action, NewValue }: TaskViewProps): ReactElement {
  const t = useText();
  return (
    <Stack gap={6}>
      {error && (
        <Notice tone="danger" detail={error.status === 404 ? null : error.message}>
          {t(error.status === 404 ? 'task.gone' : 'task.error')}
        </Notice>
      )}
      {!task && !error && <Progress label={t('loading')} />}
      {task?.state === 'running' && <TaskProgress progress={task.report} step={task.step} action={action} />}
      {task && task.state !== 'running' && (
        <>
          <Outcome task={task} action={action} />
          <TaskReport {...task} NewValue={NewValue} />
        </>
      )}
    </Stack>
  );
}

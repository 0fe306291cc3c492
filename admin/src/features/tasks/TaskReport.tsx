import { Flex, Link, Typography } from '@strapi/design-system';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Link as RouterLink } from 'react-router-dom';

import { fieldLabel, FIELDS } from '../../../../server/src/contracts/fields';
import type { Finding } from '../../../../server/src/contracts/findings';
import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type {
  ChangedVideo,
  FieldChange,
  NamedVideo,
  Report,
  Task,
} from '../../../../server/src/features/tasks/contract';
import { ToneBadge } from '../../components/Badges';
import { formatClockTime } from '../../components/clock-time';
import { Card, Columns, Muted, Section, Stack } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { PagedTable } from '../../components/PagedTable';
import { entryPath } from '../../paths';
import { slots, type Slots } from '../../slots';
import { DATE_AND_TIME, useFindingText, useText } from '../../translations/useText';

const FIGURES = ['created', 'updated', 'withdrawn', 'unchanged', 'failed', 'published'] as const;
const TONES = {
  failed: 'danger',
  warning: 'warning',
  leftOut: 'warning',
  withdrawn: 'warning',
  created: 'success',
  updated: 'secondary',
  linked: 'secondary',
} as const;

type Row = [video: NamedVideo, outcome: keyof typeof TONES, details: ReactNode];

export interface TaskReportProps extends Pick<Task, 'kind' | 'step' | 'report'> {
  /** Draws a new value that the browser reads from the video's `fileUrl`. */
  NewValue?: ComponentType<{ video: ChangedVideo; change: FieldChange; position: number }>;
}

export const kindOf = (kind: string): Slots['taskKinds'][number] | undefined =>
  slots.taskKinds.find((one) => one.kind === kind);

export const changedIn = ({ counts }: Report): number => counts.created + counts.updated + counts.withdrawn;

function Reason({ finding }: { finding: Finding }): ReactElement {
  const { problem, fix } = useFindingText(finding);
  return <div>{`${problem} ${fix}`}</div>;
}

function VideoName({ id, title, uid, documentId, locale = null }: NamedVideo): ReactElement {
  const t = useText();
  const name = title || id || (documentId ? t('untitled') : '–');
  return (
    <>
      {uid === VIDEO_UID && documentId ? (
        <Link tag={RouterLink} to={entryPath({ uid, documentId, locale }, false)}>
          {name}
        </Link>
      ) : (
        name
      )}
      {locale && <Muted> ({locale})</Muted>}
    </>
  );
}

/** What a task has done to each video, or what a preview would do. */
export function TaskReport({ kind, step, report, NewValue }: TaskReportProps): ReactElement {
  const t = useText();
  const { locale, formatDate, formatNumber } = useIntl();
  const { counts, numbering } = report;
  const describe = (remark: Report['notices'][number]): string =>
    kindOf(kind)?.describe(remark, locale) ?? remark.kind;

  function spell({ field }: FieldChange, value: FieldChange['before']): string | number {
    const { type } = FIELDS[field];
    if (value === null) return t('task.empty');
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (type === 'media') return t('task.file');
    if (type === 'datetime') return formatDate(value, DATE_AND_TIME);
    return typeof value === 'number' && type === 'duration' ? formatClockTime(value) : value;
  }

  const changesOf = (video: ChangedVideo, position: number): ReactNode =>
    video.fields.map((change) => (
      <div key={change.field}>
        <Muted>{t('task.field', { field: fieldLabel(change.field, locale) })} </Muted>
        {video.outcome !== 'created' && `${spell(change, change.before)} → `}
        {NewValue && video.fileUrl && step === 'preview' ? (
          <NewValue {...{ video, change, position }} />
        ) : (
          spell(change, change.after)
        )}
      </div>
    ));

  function table(name: 'problems' | 'leftOut' | 'changes', total: number, rows: Row[]): ReactNode {
    const labels = [...(numbering ? [numbering] : []), 'video'] as const;
    const subtitle = total > rows.length ? t('task.firstOnly', { shown: rows.length, total }) : undefined;
    return (
      rows.length > 0 && (
        <Section title={t(`task.${name}`)} subtitle={subtitle}>
          <PagedTable
            labels={labels.map((label) => t(`task.column.${label}`))}
            narrow={labels.length - 1}
            items={rows}
          >
            {([video, outcome, details]) => [
              ...(numbering ? [video.line] : []),
              // One cell, which fits a dialog on a phone.
              <Stack gap={1} paddingTop={3} paddingBottom={3}>
                <Flex gap={2} wrap="wrap">
                  <ToneBadge tone={TONES[outcome]}>{t(`task.outcome.${outcome}`)}</ToneBadge>
                  <span>
                    <VideoName {...video} />
                  </span>
                </Flex>
                <div>{details}</div>
              </Stack>,
            ]}
          </PagedTable>
        </Section>
      )
    );
  }

  const figures = FIGURES.filter((name) => counts[name] > 0);
  const hasListing =
    kind === 'mend'
      ? step !== 'undo' && counts.updated > 0
      : counts.listed + counts.listedOncePublished + counts.leftOut > 0;
  return (
    <Stack gap={6}>
      {figures.length > 1 && (
        <Columns $min="9rem">
          {figures.map((name) => (
            <Card key={name} gap={2} padding={4} role="group" aria-label={t(`task.count.${name}`, { step })}>
              <Muted fontWeight="semiBold">{t(`task.count.${name}`, { step })}</Muted>
              <Typography variant="beta">{formatNumber(counts[name])}</Typography>
            </Card>
          ))}
        </Columns>
      )}
      {hasListing && (
        <Notice tone={counts.leftOut > 0 ? 'warning' : 'secondary'}>
          {t(kind === 'mend' ? 'task.gains' : 'task.listing', counts)}
        </Notice>
      )}
      {report.notices.map((notice, position) => (
        <Notice key={position} tone="secondary">
          {describe(notice)}
        </Notice>
      ))}
      {table('problems', counts.failed + counts.warnings, [
        ...report.failed.map((note): Row => [note, 'failed', describe(note)]),
        ...report.warnings.map((note): Row => [note, 'warning', describe(note)]),
      ])}
      {table(
        'leftOut',
        counts.leftOut,
        report.leftOut.map(({ findings, ...video }): Row => [
          video,
          'leftOut',
          findings.length > 0
            ? findings.map((finding, at) => <Reason key={at} finding={finding} />)
            : t('task.localeOff'),
        ]),
      )}
      {table(
        'changes',
        changedIn(report),
        report.changes.map((video, position): Row => [
          video,
          video.outcome,
          <>
            {changesOf(video, position)}
            {video.isPublished === false && video.outcome !== 'withdrawn' && (
              <Muted>{t('task.draftOnly')}</Muted>
            )}
          </>,
        ]),
      )}
    </Stack>
  );
}

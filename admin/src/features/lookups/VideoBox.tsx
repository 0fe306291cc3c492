import { Field, TextInput, Typography } from '@strapi/design-system';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { useIntl } from 'react-intl';

import { isBlank } from '../../../../server/src/contracts/clean-text';
import { fieldLabel } from '../../../../server/src/contracts/fields';
import { ORIGIN_FIELDS } from '../../../../server/src/features/filled-values/contract';
import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type { UncheckedVideo, VideoField } from '../../../../server/src/contracts/video';
import { PASTED_LENGTH, type Recognition } from '../../../../server/src/contracts/recognition';
import { useAdminMutation } from '../../api/hooks';
import { Stack } from '../../components/Layout';
import { useText } from '../../translations/useText';
import { CurrentVideo } from './CurrentVideo';
import { OutcomeText } from './OutcomeText';
import { type Filling, useFiller } from './useFiller';

type State =
  | { step: 'idle' | 'reading' }
  | { step: 'refused'; error: string }
  | { step: 'placed'; recognized: string; field: VideoField; address: string; before: UncheckedVideo };

/** Takes a link or an embed code, and hands it to the right field. It is no field itself. */
export function VideoBox(): ReactElement {
  const filling = useFiller();
  return (
    <Stack key={filling.entry} gap={5}>
      <CurrentVideo />
      <Box {...filling} />
    </Stack>
  );
}

function Box({ filler, outcome, isLocked }: Filling): ReactElement {
  const t = useText();
  const { locale: language } = useIntl();
  const [recognize] = useAdminMutation('POST /entries/:uid/recognition');
  const [text, setText] = useState('');
  const [state, setState] = useState<State>({ step: 'idle' });
  /** The text that was last sent. An answer about any other is late. */
  const latest = useRef('');
  const named = (field: VideoField): { field: string } => ({ field: fieldLabel(field, language) });
  const refuse = (error: string): void => setState({ step: 'refused', error });

  async function apply({ kind, name = '', field, values }: Recognition): Promise<void> {
    const recognized = t(`box.${kind}`, { name });
    if (!field) return refuse(recognized);
    if (!filler.parts.mayEdit(field)) return refuse(t('box.forbidden', named(field)));
    const before = filler.parts.values();
    setText('');
    await filler.place(field, values, kind === 'provider', () =>
      setState({ step: 'placed', recognized, field, address: values[field] ?? '', before }),
    );
  }

  async function submit(pasted: string): Promise<void> {
    if (pasted.trim() === '') return;
    latest.current = pasted;
    if (pasted.length > PASTED_LENGTH) return refuse(t('box.long'));
    setState({ step: 'reading' });
    const answer = await recognize({ text: pasted }, { uid: VIDEO_UID });
    if (latest.current !== pasted) return;
    return 'error' in answer ? refuse(t('fill.error')) : apply(answer.data);
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    const pasted = event.clipboardData.getData('text/plain');
    setText(pasted);
    void submit(pasted);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    void submit(text);
  }

  /** Where the address went, and what became of the other fields that held a video or a thumbnail. */
  function placement({ recognized, field, address, before }: Extract<State, { step: 'placed' }>): string {
    const video = filler.parts.values();
    const rivals: readonly VideoField[] =
      field === 'thumbnailUrl' ? ['thumbnail'] : field === 'pageUrl' ? [] : ORIGIN_FIELDS;
    const others = rivals
      .filter((other) => other !== field && !isBlank(before[other]))
      .map((other) => t(isBlank(video[other]) ? 'box.emptied' : 'box.stays', named(other)));
    const isReplacing = !isBlank(before[field]) && before[field] !== address;
    return [recognized, t(isReplacing ? 'box.replaced' : 'box.placed', named(field)), ...others].join(' ');
  }

  const said =
    state.step === 'reading' ? (
      <Typography tag="p" variant="pi" textColor="neutral700">
        {t('fill.working')}
      </Typography>
    ) : (
      state.step === 'placed' &&
      outcome?.shownIn === 'box' && (
        <OutcomeText filler={filler} outcome={outcome} before={placement(state)} />
      )
    );

  return (
    <Field.Root
      hint={said ? undefined : t('box.hint')}
      error={state.step === 'refused' ? state.error : undefined}
    >
      <Field.Label>{t('box.label')}</Field.Label>
      <TextInput
        value={text}
        placeholder="https://youtu.be/…"
        spellCheck={false}
        autoComplete="off"
        disabled={isLocked}
        onChange={(event) => {
          setText(event.target.value);
          latest.current = '';
          setState({ step: 'idle' });
        }}
        onPaste={onPaste}
        onKeyDown={onKeyDown}
        onBlur={() => text !== latest.current && submit(text)}
      />
      <Field.Hint />
      <div aria-live="polite">
        <Field.Error />
        {said}
      </div>
    </Field.Root>
  );
}

import { Button, Field, Flex, IconButton, TextInput } from '@strapi/design-system';
import { Magic, Plus, Trash } from '@strapi/icons';
import { useField } from '@strapi/strapi/admin';
import { type ReactElement, useMemo, useState } from 'react';

import { chaptersInDescription } from '../../../../../server/src/contracts/description-chapters';
import { isDottedTime } from '../../../../../server/src/contracts/dotted-time';
import { LIMITS } from '../../../../../server/src/contracts/limits';
import { Stack } from '../../../components/Layout';
import { parseClockTime } from '../../../components/clock-time';
import { type InputProps, Labelled } from '../../../components/inputs';
import { useText } from '../../../translations/useText';
import { ClockTimeInput } from './ClockTimeInput';
import { asText, useListField } from './useListField';

/** An unfinished chapter is saved as it is, and the rules report it. A start that is no time stays as typed. */
interface ChapterDraft {
  name: string;
  start: number | string | null;
}

function readChapter(member: unknown): ChapterDraft {
  const { name, start = null } = Object(member) as Partial<Record<keyof ChapterDraft, unknown>>;
  return {
    name: asText(name ?? ''),
    start: typeof start === 'number' || start === null ? start : asText(start),
  };
}

const secondsOf = ({ start }: ChapterDraft): number | null =>
  typeof start === 'string' ? parseClockTime(start) : start;

/** The rules also take seconds with a fraction, unless they look like minutes and seconds. */
function hasUnclearStart(chapter: ChapterDraft): boolean {
  const text = String(chapter.start).trim();
  return Number.isNaN(secondsOf(chapter)) && (isDottedTime(text) || !/^\d+\.\d+$/.test(text));
}

/** Of the `description` beside this field, as far as the `duration` beside it reaches. */
function useDescribedChapters(name: string): ChapterDraft[] {
  const { value: description } = useField(name.replace(/[^.]+$/, 'description'));
  const { value: duration } = useField(name.replace(/[^.]+$/, 'duration'));
  return useMemo(
    () => (typeof description === 'string' ? chaptersInDescription(description, Number(duration)) : []),
    [description, duration],
  );
}

export default function ChaptersInput(input: InputProps): ReactElement {
  const t = useText();
  const { items, error, setItems } = useListField(input.name, readChapter);
  const [addedIndex, setAddedIndex] = useState<number>();
  const described = useDescribedChapters(input.name).slice(0, LIMITS.chapters);
  const invalid = items.some(hasUnclearStart);

  const add = () => {
    setAddedIndex(items.length);
    setItems([...items, { name: '', start: items.length === 0 ? 0 : null }]);
  };

  const takeDescribed = () => {
    // The button goes, so the focus moves to what it made.
    setAddedIndex(0);
    setItems(described);
  };

  return (
    <Labelled {...input} error={invalid ? t('field.duration.invalid') : error}>
      <Stack role="group" aria-label={input.label} gap={2}>
        {items.map((chapter, index) => {
          const number = index + 1;
          const seconds = secondsOf(chapter);
          return (
            <Flex key={index} gap={2}>
              <Field.Root flex={1}>
                <TextInput
                  aria-label={t('field.chapters.name', { number })}
                  placeholder={t('field.chapters.name', { number })}
                  value={chapter.name}
                  autoFocus={index === addedIndex}
                  disabled={input.disabled}
                  onChange={({ target }) => setItems(items.with(index, { ...chapter, name: target.value }))}
                />
              </Field.Root>
              <Field.Root width="11rem">
                <ClockTimeInput
                  aria-label={t('field.chapters.start', { number })}
                  placeholder="m:ss"
                  seconds={seconds}
                  text={Number.isNaN(seconds) ? String(chapter.start) : undefined}
                  hasError={hasUnclearStart(chapter)}
                  disabled={input.disabled}
                  onChange={(start, text) =>
                    setItems(items.with(index, { ...chapter, start: Number.isNaN(start) ? text : start }))
                  }
                />
              </Field.Root>
              <IconButton
                variant="ghost"
                label={t('field.chapters.remove', { number })}
                disabled={input.disabled}
                onClick={() => setItems(items.toSpliced(index, 1))}
              >
                <Trash />
              </IconButton>
            </Flex>
          );
        })}
        <Flex gap={2} wrap="wrap">
          <Button
            variant="secondary"
            startIcon={<Plus />}
            disabled={input.disabled || items.length >= LIMITS.chapters}
            onClick={add}
          >
            {t('field.chapters.add')}
          </Button>
          {items.length === 0 && described.length > 0 && (
            <Button
              variant="secondary"
              startIcon={<Magic />}
              disabled={input.disabled}
              onClick={takeDescribed}
            >
              {t('field.chapters.described', { count: described.length })}
            </Button>
          )}
        </Flex>
      </Stack>
    </Labelled>
  );
}

import { Checkbox, Flex, Textarea, TextInput, Typography } from '@strapi/design-system';
import type { ChangeEvent, ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { fieldLabel, FIELDS, fieldsOfType } from '../../../../server/src/contracts/fields';
import { VIDEO_FIELDS, type VideoField } from '../../../../server/src/contracts/video';
import { TEXT_FIELDS } from '../../../../server/src/features/mend/contract';
import { Labelled, Select } from '../../components/inputs';
import { Columns, Hint, Stack } from '../../components/Layout';
import { useText } from '../../translations/useText';
import { type Choice, KINDS } from './choice';

const TYPED_FIELDS = VIDEO_FIELDS.filter(
  (field) => !/^(?:media|captions|uid)/.test(FIELDS[field].type) && field !== 'excludeFromSitemap',
);

const FIELDS_FOR: Partial<Record<Choice['kind'], VideoField[]>> = {
  set: TYPED_FIELDS,
  fill: fieldsOfType('string', 'text', 'url'),
  clear: TYPED_FIELDS.filter((field) => !FIELDS[field].attribute?.required),
};

const EXAMPLES: Record<string, string> = {
  duration: '2:05',
  datetime: '2030-12-31 18:00 (UTC)',
  tags: 'a, b, c',
  countries: 'FR, GB',
  platforms: 'web, mobile, tv',
  chapters: '0:00 Intro',
};

interface FieldsProps {
  choice: Choice;
  change(changes: Partial<Choice>): void;
  /** Of the value, the template or the text to replace. */
  error?: string;
}

function ValueInput({ choice: { kind, field, text }, change, error }: FieldsProps): ReactElement {
  const t = useText();
  const { type } = FIELDS[field];
  const words =
    type === 'boolean' ? (['yes', 'no'] as const) : type === 'relationship' && (['allow', 'deny'] as const);
  const example = EXAMPLES[type];
  const hint = kind === 'fill' ? t('mend.template.hint') : example && t('mend.value.example', { example });
  const Input = type === 'text' || type === 'chapters' ? Textarea : TextInput;
  return (
    <Labelled
      name="text"
      label={t(kind === 'fill' ? 'mend.template' : 'mend.value')}
      hint={hint}
      error={error}
    >
      {words ? (
        <Select
          value={text}
          options={words.map((word) => [word, t(`mend.value.${word}`)])}
          onChange={(value) => change({ text: String(value) })}
        />
      ) : (
        <Input
          value={text}
          onChange={(event: ChangeEvent<HTMLInputElement & HTMLTextAreaElement>) =>
            change({ text: event.target.value })
          }
        />
      )}
    </Labelled>
  );
}

function Replacement({ choice, change, error }: FieldsProps): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const toggled = (field: VideoField): VideoField[] =>
    TEXT_FIELDS.filter((one) => choice.fields.includes(one) !== (one === field));
  return (
    <>
      <Columns $min="22rem">
        {(['from', 'to'] as const).map((name) => (
          <Labelled key={name} name={name} label={t(`mend.${name}`)} error={name === 'from' && error}>
            <TextInput value={choice[name]} onChange={(event) => change({ [name]: event.target.value })} />
          </Labelled>
        ))}
      </Columns>
      <Stack gap={2} role="group" aria-label={t('mend.fields')}>
        <Typography variant="pi" fontWeight="bold" aria-hidden>
          {t('mend.fields')}
        </Typography>
        <Flex gap={4} wrap="wrap">
          {TEXT_FIELDS.map((field) => (
            <Checkbox
              key={field}
              checked={choice.fields.includes(field)}
              onCheckedChange={() => change({ fields: toggled(field) })}
            >
              {fieldLabel(field, locale)}
            </Checkbox>
          ))}
        </Flex>
      </Stack>
    </>
  );
}

export function ChoiceFields({ mayPublish, ...props }: FieldsProps & { mayPublish: boolean }): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const { choice, change } = props;
  const { kind, field, publish, repair } = choice;
  const fields = FIELDS_FOR[kind];
  const textOf = (one: Choice['kind']) =>
    one === 'repair' && repair === 'page-absolute' ? 'pagePaths' : one;

  function changeKind(next: Choice['kind']): void {
    change({ kind: next, text: '', field: FIELDS_FOR[next]?.includes(field) ? field : 'description' });
  }

  return (
    <Stack>
      <Labelled name="kind" label={t('mend.kind')} hint={t(`mend.kind.${textOf(kind)}.hint`)}>
        <Select
          value={kind}
          options={KINDS.filter((one) =>
            one === 'repair' ? repair : one !== 'unpublish' || one === kind,
          ).map((one) => [one, t(`mend.kind.${textOf(one)}`)])}
          onChange={(value) => changeKind(value as Choice['kind'])}
        />
      </Labelled>
      {fields && (
        <>
          <Labelled name="field" label={t('mend.field')}>
            <Select
              value={field}
              options={fields.map((one) => [one, fieldLabel(one, locale)])}
              onChange={(value) => change({ field: value as VideoField, text: '' })}
            />
          </Labelled>
          {kind !== 'clear' && <ValueInput {...props} />}
        </>
      )}
      {kind === 'replace' && <Replacement {...props} />}
      {kind !== 'unpublish' && (
        <Stack gap={1}>
          <Checkbox
            checked={publish}
            disabled={!mayPublish}
            onCheckedChange={() => change({ publish: !publish })}
          >
            {t('mend.publish')}
          </Checkbox>
          <Hint>{t(`mend.publish.${publish ? 'on' : mayPublish ? 'off' : 'forbidden'}`)}</Hint>
        </Stack>
      )}
    </Stack>
  );
}

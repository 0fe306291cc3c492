import { TextInput } from '@strapi/design-system';
import type { ClipboardEvent, KeyboardEvent, ReactElement } from 'react';

import { type InputProps, Labelled } from '../../../components/inputs';
import { useText } from '../../../translations/useText';
import { Chips } from './Chips';
import { useTypedList } from './useListField';

const tagsIn = (text: string): string[] => text.split(/[,\n]/).flatMap((tag) => tag.trim() || []);

export default function TagsInput(input: InputProps): ReactElement {
  const t = useText();
  const { items, error, text, type, add, remove } = useTypedList(input.name, tagsIn);

  const onKeyDown = (event: KeyboardEvent) => {
    if (!['Enter', ','].includes(event.key) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    add();
  };
  // A one-line input would run pasted lines together.
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData.getData('text');
    if (!/[,\n]/.test(pasted)) return;
    event.preventDefault();
    add(tagsIn(text + pasted));
  };

  return (
    <Labelled {...input} error={error}>
      <TextInput
        value={text}
        placeholder={t('field.tags.placeholder')}
        disabled={input.disabled}
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onBlur={() => add()}
      />
      <Chips names={items} disabled={input.disabled} onRemove={remove} />
    </Labelled>
  );
}

import { Button, Flex, Typography } from '@strapi/design-system';
import { Upload } from '@strapi/icons';
import { type ChangeEvent, type DragEvent, type ReactElement, useRef } from 'react';

import { Wrapping } from './Layout';
import { useText } from '../translations/useText';

interface FileChooserProps {
  file: File | null;
  disabled: boolean;
  onChoose(file: File): void;
}

export function FileChooser({ file, disabled, onChoose }: FileChooserProps): ReactElement {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);

  const choose = (files: FileList | null) => files?.[0] && !disabled && onChoose(files[0]);
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>) => {
    choose(target.files);
    // Otherwise the same file, once fixed, could not be chosen again.
    target.value = '';
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    choose(event.dataTransfer.files);
  };

  return (
    <Flex
      gap={4}
      padding={5}
      hasRadius
      background="neutral100"
      borderColor="neutral300"
      borderStyle="dashed"
      borderWidth="1px"
      onDragOver={(event: DragEvent) => event.preventDefault()}
      onDrop={onDrop}
    >
      <input ref={input} type="file" hidden onChange={onChange} />
      <Button
        variant="secondary"
        startIcon={<Upload />}
        disabled={disabled}
        onClick={() => input.current?.click()}
      >
        {t('file.choose')}
      </Button>
      <Wrapping>
        <Typography fontWeight={file ? 'bold' : undefined} textColor={file ? 'neutral800' : 'neutral600'}>
          {file?.name ?? t('file.drop')}
        </Typography>
      </Wrapping>
    </Flex>
  );
}

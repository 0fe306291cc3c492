import { Button, Modal } from '@strapi/design-system';
import { Code } from '@strapi/icons';
import type { ReactElement } from 'react';

import type { TextKey } from '../translations/messages';
import { useText } from '../translations/useText';
import { CodeBlock } from './CodeBlock';
import { Muted, Stack } from './Layout';

interface CodeDialogProps {
  /** The button's text. The dialog's own are `LABEL.title` and `LABEL.text`. */
  label: { [Key in TextKey]: `${Key}.${'title' | 'text'}` extends TextKey ? Key : never }[TextKey];
  language: string;
  code: string;
  /** False in a row of buttons. */
  fullWidth?: boolean;
}

export function CodeDialog({ label, language, code, fullWidth = true }: CodeDialogProps): ReactElement {
  const t = useText();
  return (
    <Modal.Root>
      <Modal.Trigger>
        <Button variant="tertiary" fullWidth={fullWidth} startIcon={<Code />}>
          {t(label)}
        </Button>
      </Modal.Trigger>
      <Modal.Content aria-describedby={undefined}>
        <Modal.Header closeLabel={t('close')}>
          <Modal.Title>{t(`${label}.title`)}</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Stack>
            <Muted>{t(`${label}.text`)}</Muted>
            <CodeBlock name={language} code={code} />
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

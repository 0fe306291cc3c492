import { Button, Modal, Typography } from '@strapi/design-system';
import { Code } from '@strapi/icons';
import type { ReactElement } from 'react';

import { CodeBlock } from '../../components/CodeBlock';
import { Stack } from '../../components/Layout';
import { useText } from '../../translations/useText';

export function XmlDialog({ xml }: { xml: string }): ReactElement {
  const t = useText();
  return (
    <Modal.Root>
      <Modal.Trigger>
        <Button variant="tertiary" fullWidth startIcon={<Code />}>
          {t('panel.xml')}
        </Button>
      </Modal.Trigger>
      <Modal.Content aria-describedby={undefined}>
        <Modal.Header closeLabel={t('close')}>
          <Modal.Title>{t('panel.xml.title')}</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Stack>
            <Typography textColor="neutral600">{t('panel.xml.text')}</Typography>
            <CodeBlock name="XML" code={xml} />
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

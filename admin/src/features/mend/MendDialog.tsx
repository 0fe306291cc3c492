import { Modal } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';

import { useText } from '../../translations/useText';
import MendFlow, { type MendFlowProps } from './MendFlow';

interface MendDialogProps extends Omit<MendFlowProps, 'onClose'> {
  title: string;
  /** The button that opens it. */
  children: ReactElement;
}

export function MendDialog({ title, children, ...flow }: MendDialogProps): ReactElement {
  const t = useText();
  // As they were when it opened: a bulk edit changes the selection and the count behind the dialog.
  const [opened, setOpened] = useState<{ title: string; flow: typeof flow } | null>(null);
  return (
    <Modal.Root open={opened !== null} onOpenChange={(isOpen) => setOpened(isOpen ? { title, flow } : null)}>
      <Modal.Trigger>{children}</Modal.Trigger>
      {opened && (
        <Modal.Content aria-describedby={undefined}>
          <Modal.Header closeLabel={t('close')}>
            <Modal.Title>{opened.title}</Modal.Title>
          </Modal.Header>
          <MendFlow {...opened.flow} onClose={() => setOpened(null)} />
        </Modal.Content>
      )}
    </Modal.Root>
  );
}

import { Box, Button, Flex, Modal, TextInput } from '@strapi/design-system';
import { type FormEvent, type ReactElement, useState } from 'react';

import { LIMITS } from '../../../../server/src/contracts/limits';
import { useMay } from '../../api/permissions';
import { FileChooser } from '../../components/FileChooser';
import { Labelled } from '../../components/inputs';
import { Muted, Section, Stack } from '../../components/Layout';
import { useText } from '../../translations/useText';
import { OutcomeView } from './OutcomeView';
import { type Question, useComparison } from './useComparison';

function CompareForm(): ReactElement {
  const t = useText();
  const [earlier, setEarlier] = useState<Question['earlier']>('');
  const [question, setQuestion] = useState<Question | null>(null);
  const outcome = useComparison(question);
  const isAddress = typeof earlier === 'string';

  function chooseFile(file: File): void {
    setEarlier(file);
    setQuestion({ earlier: file });
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    setQuestion({ earlier });
  }

  return (
    <Stack>
      <Muted>{t('compare.text')}</Muted>
      <FileChooser file={isAddress ? null : earlier} disabled={false} onChoose={chooseFile} />
      <Flex tag="form" gap={2} alignItems="flex-end" onSubmit={submit}>
        <Box flex={1}>
          <Labelled label={t('compare.address')}>
            <TextInput
              value={isAddress ? earlier : ''}
              maxLength={LIMITS.urlLength}
              placeholder="https://old.example.com/video-sitemap.xml"
              onChange={({ target }) => setEarlier(target.value)}
            />
          </Labelled>
        </Box>
        <Button type="submit" size="L" loading={question !== null && !outcome}>
          {t('compare.start')}
        </Button>
      </Flex>
      {outcome && <OutcomeView outcome={outcome} />}
    </Stack>
  );
}

export default function CompareDialog(): ReactElement | null {
  const t = useText();
  if (!useMay('checkSetup')) return null;
  return (
    <Section title={t('compare.section')} subtitle={t('compare.hint')}>
      <Flex>
        <Modal.Root>
          <Modal.Trigger>
            <Button variant="tertiary">{t('compare.title')}</Button>
          </Modal.Trigger>
          <Modal.Content aria-describedby={undefined} onInteractOutside={(event) => event.preventDefault()}>
            <Modal.Header closeLabel={t('close')}>
              <Modal.Title>{t('compare.title')}</Modal.Title>
            </Modal.Header>
            <Modal.Body>
              <CompareForm />
            </Modal.Body>
          </Modal.Content>
        </Modal.Root>
      </Flex>
    </Section>
  );
}

import { Button, Dialog, Flex, Modal } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import type { SourceSetting } from '../../../../server/src/contracts/sources';
import type { TypeChoice } from '../../../../server/src/features/sources/contract';
import { Columns, Hint, Muted, Stack } from '../../components/Layout';
import { Failure, Part, Waiting } from '../../components/PanelParts';
import { Labelled, Select } from '../../components/inputs';
import { useText } from '../../translations/useText';
import { FieldMappings } from './FieldMappings';
import { SourceOptions } from './SourceOptions';
import { SourcePreview } from './SourcePreview';
import { TypePicker } from './TypePicker';
import { Text } from './inputs';
import { useSourceDraft } from './useSourceDraft';

/** Wide enough for the mapping and its preview side by side. */
const WideContent = styled(Modal.Content)`
  max-width: 120rem;
  width: 94%;
`;

interface SourceDialogProps {
  /** Absent for a new one. */
  source: SourceSetting | undefined;
  others: SourceSetting[];
  types: TypeChoice[];
  onApply: (source: SourceSetting) => void;
  onClose: () => void;
}

export function SourceDialog({ source, others, types, onApply, onClose }: SourceDialogProps): ReactElement {
  const t = useText();
  const { uid, chooseType, details, suggestion, follow, form, preview, result, isChanged } = useSourceDraft(
    source,
    others,
  );
  const [isAsking, setAsking] = useState(false);
  const suggestions = details.currentData?.suggestions ?? [];
  const followed = suggestions.findIndex((one) => one === suggestion);

  function waiting(): ReactElement {
    if (!uid) return <Muted>{t('sources.type.none')}</Muted>;
    return details.error ? <Failure onRetry={details.refetch}>{t('sources.error')}</Failure> : <Waiting />;
  }

  return (
    <Modal.Root open onOpenChange={() => (isChanged ? setAsking(true) : onClose())}>
      <WideContent aria-describedby={undefined} onInteractOutside={(event) => event.preventDefault()}>
        <Modal.Header closeLabel={t('close')}>
          <Modal.Title>{t(source ? 'sources.dialog.edit' : 'sources.dialog.new')}</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Stack gap={6}>
            <Columns $min="32rem">
              <TypePicker types={types} uid={uid} error={form?.errorAt('uid')} onChange={chooseType} />
              <Labelled label={t('sources.suggestion')}>
                <Select
                  value={followed < 0 ? '' : String(followed)}
                  placeholder={source ? t('sources.suggestion.placeholder') : undefined}
                  disabled={suggestions.length === 0}
                  onChange={(index) => suggestions.slice(Number(index), Number(index) + 1).forEach(follow)}
                  options={suggestions.map(({ kind, place }, index) => [
                    String(index),
                    t(`sources.suggestion.${kind}`, { place }),
                  ])}
                />
              </Labelled>
            </Columns>
            {form ? (
              <Columns $min="32rem">
                <Stack gap={6}>
                  <Text
                    label={t('settings.pagePattern')}
                    hint={t('sources.pagePattern.hint', { example: '/{category.slug}/{slug}' })}
                    error={form.errorAt('pagePattern')}
                    value={form.draft.pagePattern}
                    onChange={(pagePattern) => form.change({ pagePattern })}
                  />
                  <Part
                    large
                    title={t('sources.fields')}
                    hint={t('sources.fields.hint', { example: 'https://player.mux.com/{asset.playback_id}' })}
                  >
                    <FieldMappings {...form} />
                  </Part>
                  <Part large title={t('sources.more')}>
                    <SourceOptions {...form} />
                  </Part>
                </Stack>
                <Stack
                  background="neutral100"
                  hasRadius
                  padding={4}
                  position="sticky"
                  top={0}
                  height="fit-content"
                >
                  <Part large title={t('sources.preview')}>
                    <SourcePreview query={preview} />
                  </Part>
                </Stack>
              </Columns>
            ) : (
              waiting()
            )}
          </Stack>
        </Modal.Body>
        <Modal.Footer>
          <Button variant="tertiary" onClick={onClose}>
            {t('sources.dialog.cancel')}
          </Button>
          <Flex gap={4}>
            <Hint>{t('sources.dialog.note')}</Hint>
            <Button disabled={!result} onClick={() => result && onApply(result)}>
              {t('sources.dialog.apply')}
            </Button>
          </Flex>
        </Modal.Footer>
        <Dialog.Root open={isAsking} onOpenChange={setAsking}>
          <Dialog.Content>
            <Dialog.Header>{t('sources.discard.title')}</Dialog.Header>
            <Dialog.Body>{t('sources.discard.text')}</Dialog.Body>
            <Dialog.Footer>
              <Dialog.Cancel>
                <Button variant="tertiary" fullWidth>
                  {t('sources.discard.keep')}
                </Button>
              </Dialog.Cancel>
              <Dialog.Action>
                <Button variant="danger-light" fullWidth onClick={onClose}>
                  {t('sources.discard')}
                </Button>
              </Dialog.Action>
            </Dialog.Footer>
          </Dialog.Content>
        </Dialog.Root>
      </WideContent>
    </Modal.Root>
  );
}

import { TextButton, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { fieldLabel } from '../../../../server/src/contracts/fields';
import type { VideoField } from '../../../../server/src/contracts/video';
import { useText } from '../../translations/useText';
import type { Filler, Outcome } from './filler';

interface OutcomeTextProps {
  filler: Filler;
  outcome: Outcome;
  /** Sentences that come first and last. */
  before?: string;
  after?: string;
  /** For an outcome of which nothing else is to be said. */
  otherwise?: string;
}

/** Says what was filled in and removed, and offers the way back. */
export function OutcomeText({ filler, outcome, before, after, otherwise }: OutcomeTextProps): ReactElement {
  const t = useText();
  const { locale, formatList } = useIntl();
  const { isWorking, filled, removed, obstacles } = outcome;
  const listOf = (fields: VideoField[]): string =>
    formatList(fields.map((field) => fieldLabel(field, locale)));
  const sentences = [
    before,
    filled.length > 0 && t('fill.done', { fields: listOf(filled) }),
    isWorking ? t('fill.working') : removed.length > 0 && t('fill.removed', { fields: listOf(removed) }),
    ...obstacles.map(({ state, ...values }) => t(`fill.${state}`, values)),
    after,
  ].filter(Boolean);

  return (
    <>
      <Typography tag="p" variant="pi" textColor="neutral700">
        {sentences.join(' ') || otherwise}
      </Typography>
      {!isWorking && filler.canPutBack && (
        <TextButton type="button" marginTop={1} textAlign="left" onClick={() => filler.putBack()}>
          {t('fill.putBack')}
        </TextButton>
      )}
    </>
  );
}

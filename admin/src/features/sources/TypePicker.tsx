import { Checkbox } from '@strapi/design-system';
import { sumBy } from 'es-toolkit';
import { type ReactElement, useState } from 'react';

import type { TypeChoice } from '../../../../server/src/features/sources/contract';
import { useAdminQuery } from '../../api/hooks';
import { Stack } from '../../components/Layout';
import { Labelled, Select } from '../../components/inputs';
import { useText } from '../../translations/useText';

interface TypePickerProps {
  types: TypeChoice[];
  uid: string | undefined;
  error: string | undefined;
  onChange: (uid: string) => void;
}

/** Offers the types that seem to hold videos, those with the most first, and the others on request. */
export function TypePicker({ types, uid, error, onChange }: TypePickerProps): ReactElement {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  // The counts are only a help, so the picker works without them.
  const { data: found = [] } = useAdminQuery('GET /sources/found', undefined);
  const likely = types.filter(
    (type) => type.mayHoldVideos || type.uid === uid || found.some(({ source }) => source.uid === type.uid),
  );
  const options = (showsAll || likely.length === 0 ? types : likely)
    .map((type) => {
      const own = found.filter(({ source }) => source.uid === type.uid);
      const isEstimate = String(own.some((one) => one.isEstimate));
      return { uid: type.uid, name: type.displayName, count: sumBy(own, ({ videos }) => videos), isEstimate };
    })
    .sort((a, b) => b.count - a.count);

  return (
    <Stack gap={2}>
      <Labelled label={t('sources.type')} error={error}>
        <Select
          value={uid ?? ''}
          placeholder={t('sources.type.placeholder')}
          onChange={(chosen) => onChange(String(chosen))}
          options={options.map((option) => [
            option.uid,
            option.count > 0 ? t('found.name', option) : option.name,
          ])}
        />
      </Labelled>
      {likely.length > 0 && likely.length < types.length && (
        <Checkbox checked={showsAll} onCheckedChange={(checked) => setShowsAll(checked === true)}>
          {t('sources.type.all', { count: types.length })}
        </Checkbox>
      )}
    </Stack>
  );
}

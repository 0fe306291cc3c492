import { Box, Flex, Searchbar, SearchForm, TextButton } from '@strapi/design-system';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';

import { LIMITS } from '../../../../server/src/contracts/limits';
import type { VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { Filters } from '../../components/Filters';
import { Slot } from '../../components/Slot';
import { slots } from '../../slots';
import { useText } from '../../translations/useText';
import { OwnFilters } from './OwnFilters';
import type { VideosView } from './useVideosView';

interface ToolbarProps {
  view: VideosView;
  choices: VideoChoices;
}

/** Strapi's own search input reads the URL only once, so it would keep a text that was cleared from outside. */
function Search({ view }: { view: VideosView }): ReactElement {
  const t = useText();
  const searched = view.where.search ?? '';
  const [text, setText] = useState(searched);
  useEffect(() => setText(searched), [searched]);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    view.change({ search: text.trim() });
  };
  const clear = () => {
    setText('');
    view.change({ search: undefined });
  };

  return (
    <SearchForm onSubmit={submit}>
      <Searchbar
        name="search"
        size="S"
        value={text}
        maxLength={LIMITS.urlLength}
        placeholder={t('videos.search')}
        clearLabel={t('clear')}
        onChange={(event) => setText(event.target.value)}
        onClear={clear}
      >
        {t('videos.search')}
      </Searchbar>
    </SearchForm>
  );
}

export function Toolbar({ view, choices }: ToolbarProps): ReactElement {
  const t = useText();
  const { where, change } = view;
  return (
    <Flex role="group" aria-label={t('videos.filters')} gap={2} wrap="wrap">
      <Box flex="0 1 34rem">
        <Search view={view} />
      </Box>
      <Filters first={t('videos.state')}>
        <OwnFilters where={where} change={change} choices={choices} />
        <Slot items={slots.videoFilters} props={{ where, change }} />
      </Filters>
      {Object.keys(where).length > 1 && <TextButton onClick={view.reset}>{t('videos.clear')}</TextButton>}
    </Flex>
  );
}

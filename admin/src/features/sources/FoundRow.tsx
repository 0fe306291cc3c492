import { Box, Checkbox, Flex, Link, Typography } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { fillPattern } from '../../../../server/src/contracts/page-pattern';
import type { FoundVideos } from '../../../../server/src/features/sources/contract';
import { Hint, Stack, Wrapping } from '../../components/Layout';
import { useText } from '../../translations/useText';
import { Text } from './inputs';

export interface Choice {
  isChosen: boolean;
  pagePattern: string;
}

/** A type without a slug, or one of another plugin, seldom has pages of its own, so it waits to be ticked. */
export function firstChoiceOf({ source: { uid, pagePattern = '' } }: FoundVideos): Choice {
  return { isChosen: uid.startsWith('api::') && !pagePattern.includes('documentId'), pagePattern };
}

function examplePathOf(pagePattern: string, example: FoundVideos['example']): string {
  const pattern = pagePattern.trim();
  const path = fillPattern(pattern, (name) => example[name] ?? '');
  return typeof path === 'string' ? path : pattern.replace(/^\/?/, '/');
}

interface FoundRowProps {
  found: FoundVideos;
  choice: Choice;
  siteUrl: string;
  error: string | undefined;
  onChange: (choice: Choice) => void;
}

/** The page pattern is a guess that only the user can confirm, so a real entry's page stands below it. */
export function FoundRow({ found, choice, siteUrl, error, onChange }: FoundRowProps): ReactElement {
  const t = useText();
  const { displayName: name, videos: count, kind, place, example, isEstimate } = found;
  const page = siteUrl.trim().replace(/\/+$/, '') + examplePathOf(choice.pagePattern, example);
  const where = t(`sources.suggestion.${kind}`, { place });

  return (
    <Flex role="group" aria-label={`${name}, ${where}`} gap={4} wrap="wrap" alignItems="flex-start">
      <Stack gap={0} flex="1 1 24rem">
        <Checkbox
          checked={choice.isChosen}
          onCheckedChange={(checked) => onChange({ ...choice, isChosen: checked === true })}
        >
          <Typography fontWeight="semiBold">
            {t('found.name', { name, count, isEstimate: String(isEstimate) })}
          </Typography>
        </Checkbox>
        <Box paddingLeft="2.8rem">
          <Wrapping>
            <Hint>{where}</Hint>
          </Wrapping>
        </Box>
      </Stack>
      {choice.isChosen && (
        <Stack gap={1} flex="2 1 28rem">
          <Text
            label={t('settings.pagePattern')}
            error={error}
            value={choice.pagePattern}
            onChange={(pagePattern) => onChange({ ...choice, pagePattern })}
          />
          <Wrapping>
            <Hint paddingRight={2}>{t('settings.example')}</Hint>
            {/^https?:\/\/[^{]+$/i.test(page) ? (
              <Link href={page} isExternal>
                {page}
              </Link>
            ) : (
              <Typography>{page}</Typography>
            )}
          </Wrapping>
        </Stack>
      )}
    </Flex>
  );
}

import { errors } from '@strapi/utils';

import { COMPARE_TEXTS } from './contract';
import { formatMessage } from '../../contracts/messages';
import type { Language, MessageValues } from '../../contracts/messages';

type Key = keyof typeof COMPARE_TEXTS;

export const textOf = (key: Key, language: Language, values: MessageValues = {}): string =>
  formatMessage(COMPARE_TEXTS[key][language], values, language);

export const refusalOf = (key: Key, language: Language, values?: MessageValues): Error =>
  new errors.ValidationError(textOf(key, language, values));

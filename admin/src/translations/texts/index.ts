export { common } from './common';
export { feeds } from './feeds';
export { fields } from './fields';
export { guide } from './guide';
export { kinds } from './kinds';
export { overview } from './overview';
export { panel } from './panel';
export { settings } from './settings';

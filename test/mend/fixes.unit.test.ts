import { expect, test } from 'vitest';
import { actionOf, FIRST_CHOICE, mistakeIn } from '../../admin/src/features/mend/choice';
import { fixOf } from '../../admin/src/features/mend/fixes';
import { FINDING_CODES, SEVERITY_OF } from '../../server/src/contracts/findings';

const fill = (field: string, template = '') => ({ fill: { [field]: template } });
const replace = (...fields: string[]) => ({ replace: { fields, from: '', to: '' } });

/** What the form opens with. Every other code has no button. */
const PRESETS = {
  'page-missing': fill('pageUrl'),
  'page-invalid': replace('pageUrl'),
  'page-foreign': replace('pageUrl'),
  'page-absolute': { repair: 'page-absolute' },
  'title-missing': { lookUp: true },
  'description-missing': fill('description', '{title}'),
  'thumbnail-missing': { capture: true },
  'thumbnail-invalid': replace('thumbnailUrl'),
  'video-missing': fill('contentUrl'),
  'video-invalid': replace('contentUrl', 'playerUrl'),
  'video-is-page': replace('contentUrl', 'playerUrl'),
  'url-expiring': replace('contentUrl', 'playerUrl', 'thumbnailUrl'),
  'countries-invalid': { set: { countries: '' } },
  'platforms-invalid': { set: { platforms: '' } },
  'format-unsupported': replace('contentUrl', 'thumbnailUrl'),
  'player-rewritten': { repair: 'player-rewritten' },
  'player-not-embeddable': replace('playerUrl'),
  'live-page-unreachable': replace('pageUrl'),
  'live-page-redirect': replace('pageUrl'),
  'live-page-canonical': replace('pageUrl'),
  'live-thumbnail-unreachable': replace('thumbnailUrl'),
  'live-thumbnail-invalid': replace('thumbnailUrl'),
  'live-thumbnail-small': replace('thumbnailUrl'),
  'live-file-unreachable': replace('contentUrl'),
  'live-file-invalid': replace('contentUrl'),
  'live-address-private': replace('contentUrl', 'playerUrl', 'thumbnailUrl'),
  'google-canonical': replace('pageUrl'),
  'draft-missing': { unpublish: true },
};

const formFor = (code) => fixOf(code).choice && { ...FIRST_CHOICE, ...fixOf(code).choice };

test.each(FINDING_CODES)('%s opens with its own fix, or has no button', (code) => {
  const form = formFor(code);
  expect(form && actionOf(form)).toEqual(PRESETS[code]);
});

test('a deliberate choice has nothing to fix', () => {
  const deliberate = FINDING_CODES.filter((code) => SEVERITY_OF[code] === 'info');
  expect(deliberate).toEqual(expect.arrayContaining(['scheduled', 'expired', 'excluded']));
  expect(deliberate.filter(formFor)).toEqual([]);
});

test('a form that is sent as it opens only fills gaps, moves a URL to its field, or ends a half-done deletion', () => {
  const forms = [FIRST_CHOICE, ...FINDING_CODES.flatMap((code) => formFor(code) ?? [])];
  expect(forms.filter((form) => !mistakeIn(form)).map(actionOf)).toEqual([
    { lookUp: true },
    fill('description', '{title}'),
    { capture: true },
    { repair: 'page-absolute' },
    { repair: 'player-rewritten' },
    { unpublish: true },
  ]);
});

test('a field is cleared only by the action of that name', () => {
  expect(mistakeIn({ ...FIRST_CHOICE, kind: 'set', text: ' ' })).toBe('mend.required');
  expect(actionOf({ ...FIRST_CHOICE, kind: 'clear', field: 'rating', text: '5' })).toEqual({
    set: { rating: null },
  });
});

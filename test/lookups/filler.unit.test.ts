import { afterEach, expect, it, vi } from 'vitest';
import { Filler } from '../../admin/src/features/lookups/filler';

afterEach(() => vi.useRealTimers());

/** A form with a video whose title came from the link `a`. Each link's provider gives a title. */
function formWith(parts = {}) {
  const form = { values: { playerUrl: 'a', title: 'Title a', description: 'Mine.' } as any };
  const filler = new Filler({
    values: () => form.values,
    change: (changes) => (form.values = { ...form.values, ...changes }),
    mayEdit: () => true,
    findStale: async ({ video, next }) => (video.playerUrl === next.playerUrl ? [] : ['title']),
    record: async () => null,
    lookUp: async (_, url) => ({ state: 'found', provider: 'Vimeo', details: { title: `Title ${url}` } }),
    readVideo: async () => null,
    ...parts,
  });
  function edit(changes, isModified = true) {
    form.values = { ...form.values, ...changes };
    filler.observe(isModified);
  }
  const paste = (playerUrl) => filler.place('playerUrl', { playerUrl }, true, () => {});
  return { form, filler, edit, paste };
}

it('drops a late answer about a link that has been replaced', async () => {
  const answers = new Map();
  const { form, paste } = formWith({
    lookUp: (_, url) => new Promise((resolve) => answers.set(url, resolve)),
  });
  const pastes = [paste('b'), paste('c')];
  await vi.waitFor(() => expect(answers.size).toBe(2));
  expect(form.values).toMatchObject({ playerUrl: 'c', title: null });
  for (const [url, resolve] of answers) resolve({ state: 'found', details: { title: `Title ${url}` } });
  await Promise.all(pastes);
  expect(form.values).toEqual({ playerUrl: 'c', title: 'Title c', description: 'Mine.' });
});

it('keeps what the editor types while the server answers', async () => {
  const { form, edit, paste } = formWith({ findStale: async () => (edit({ title: 'Typed' }), ['title']) });
  await paste('b');
  expect(form.values).toMatchObject({ playerUrl: 'b', title: 'Typed' });
});

it('puts nothing back over what the editor has entered since', async () => {
  const { form, filler, edit, paste } = formWith({ findStale: async () => ['title', 'description'] });
  await paste('b');
  edit({ description: 'New.' });
  filler.putBack();
  expect(form.values).toEqual({ playerUrl: 'b', title: 'Title a', description: 'New.' });
});

it('leaves a field alone that the role may not edit', async () => {
  const { form, paste } = formWith({ mayEdit: (field) => field !== 'title' });
  await paste('b');
  expect(form.values).toMatchObject({ playerUrl: 'b', title: 'Title a' });
});

it('follows a link that is emptied and then typed, and not one that a discard brings back', async () => {
  vi.useFakeTimers();
  const { form, filler, edit } = formWith();
  for (const playerUrl of [null, 'b']) {
    edit({ playerUrl });
    await vi.runAllTimersAsync();
    expect(form.values.title).toBe(playerUrl && 'Title b');
  }
  edit({ playerUrl: 'x', title: 'Published' }, false);
  await vi.runAllTimersAsync();
  expect([form.values.title, filler.canPutBack]).toEqual(['Published', false]);
});

it('lets the later of an upload and a URL win, and changes nothing in a form that brings both', () => {
  const { form, edit } = formWith();
  edit({ thumbnail: { id: 1 }, thumbnailUrl: 'one' });
  expect(form.values).toMatchObject({ thumbnail: { id: 1 }, thumbnailUrl: 'one' });
  edit({ thumbnail: { id: 2 } });
  expect(form.values).toMatchObject({ thumbnail: { id: 2 }, thumbnailUrl: null });
  edit({ thumbnailUrl: 'two' });
  expect(form.values).toMatchObject({ thumbnail: null, thumbnailUrl: 'two' });
});

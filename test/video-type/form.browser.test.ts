import { afterAll, expect, test } from 'vitest';
import { answer, startSmallSite } from '../support/small-site.mjs';
import { SITE_URL, videoNamed } from '../support/videos.mjs';
import { expectText, formSettled, input, sidePanel, usePanel, VIDEOS } from '../support/browser/panel';
import { checkView } from '../support/browser/views';

const web = await startSmallSite();
const panel = usePanel({
  config: {
    siteUrl: SITE_URL,
    blockInvalid: true,
    allowHosts: [web.host],
    oembedEndpoints: web.oembedEndpoints,
  },
});
afterAll(web.stop);

async function edit(name: string, fields: object, visit = {}) {
  const { documentId } = await panel.app.videos.create({ data: { ...videoNamed(name), ...fields } });
  const page = await panel.open(`${VIDEOS}/${documentId}`, visit);
  await formSettled(page);
  return {
    page,
    stored: () => panel.app.videos.findOne({ documentId }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
  };
}

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

test('a country is the one that was clicked, or meant by what was typed', async () => {
  const { page, stored, button } = await edit('countries', { countries: ['deu'] });
  const countries = input(page, 'countries');
  await button('Remove Germany').waitFor();

  await countries.click();
  await page.keyboard.type('ita');
  await page.getByRole('option', { name: 'Italy' }).click({ delay: 100 });
  await button('Remove Italy').waitFor();
  await countries.click();
  await page.getByRole('option', { name: 'Albania' }).click({ delay: 100 });
  await button('Remove Albania').waitFor();

  for (const typed of ['US', 'UK', 'USA', 'Turkey', 'reunion', 'Germany']) {
    await page.keyboard.type(`${typed}\n`);
    await expect.poll(() => countries.inputValue()).toBe('');
  }
  await page.keyboard.type('austr');
  for (const name of ['Australia', 'Austria']) {
    await page.keyboard.press('ArrowDown');
    await page.locator('[role=option][data-highlighted]', { hasText: name }).waitFor();
  }
  await page.keyboard.press('Enter');
  await page.keyboard.type('Atlantis\n');
  await page.getByText('No country has this name or code.').waitFor();
  await page.keyboard.press('Escape');

  await button('Save').click();
  await expect.poll(stored).toMatchObject({ countries: ['deu', 'IT', 'AL', 'US', 'GB', 'TR', 'RE', 'AT'] });
  expect(await countries.inputValue()).toBe('');
});

test('a time typed with a dot is neither lost nor called ready, and the panel leads to it', async () => {
  const chapters = [
    { name: 'Intro', start: 0 },
    { name: 'Sauce', start: 60 },
  ];
  const { page, stored, button } = await edit('times', { duration: 3600, chapters });
  const start = page.getByRole('textbox', { name: 'Start of chapter 2' });

  await input(page, 'duration').fill('1.30');
  await expectText(sidePanel(page), /It cannot be saved as it is\.[^]*The duration cannot be read/);
  await button('Go to “Duration”').first().click();
  expect(await hasFocus(input(page, 'duration'))).toBe(true);
  await input(page, 'duration').fill('30:00');
  await expectText(sidePanel(page), 'Ready for the sitemap.');

  await start.fill('1.5');
  await expectText(sidePanel(page), 'gives no key moment: “Sauce”');
  await start.clear();
  await start.pressSequentially('20.30');
  await button('Save').click();
  await expect.poll(stored).toMatchObject({ chapters: [chapters[0], { name: 'Sauce', start: '20.30' }] });
  await page.reload();
  await expectText(sidePanel(page), 'gives no key moment: “Sauce”');
  expect(await start.inputValue()).toBe('20.30');
  await button('Go to “Chapters”').click();
  expect(await hasFocus(start)).toBe(true);
  await checkView('unclear-chapter', start, sidePanel(page));

  await start.fill('20:30');
  await expectText(sidePanel(page), 'Ready for the sitemap.');
});

test('the panel stays in sight at the end of the form, and leads to each kind of input', async () => {
  const { page, button } = await edit('long', {
    expirationDate: '2020-01-01',
    platforms: ['console'],
    excludeFromSitemap: false,
  });
  await input(page, 'excludeFromSitemap').scrollIntoViewIfNeeded();
  for (const part of [button('Publish'), sidePanel(page).getByRole('status').nth(1)]) {
    const { y } = (await part.boundingBox())!;
    expect(y).toBeGreaterThan(0);
    expect(y).toBeLessThan(page.viewportSize()!.height);
  }

  await button('Go to “Platforms”').click();
  expect(await hasFocus(page.getByRole('checkbox', { name: 'Computers' }))).toBe(true);
  await button('Go to “Expiry date”').click();
  expect(await page.locator('input:focus').inputValue()).toContain('2020');
});

test('an error goes once it is mended, the others stay, and so does the cursor', async () => {
  const lacking = { description: null, thumbnailUrl: null, pageUrl: 'https://example.org/elsewhere' };
  const { page, button } = await edit('errors', lacking, { failing: /actions\/publish/ });
  const errors = () => page.locator('[data-strapi-field-error]').count();
  await expectText(sidePanel(page), 'It cannot be published');
  await button('Publish').click();
  await expect.poll(errors).toBe(3);
  await expect.poll(() => hasFocus(input(page, 'description'))).toBe(true);

  await input(page, 'thumbnailUrl').fill('https://cdn.example.com/a.jpg');
  await expect.poll(errors).toBe(2);
  await input(page, 'pageUrl').clear();
  await page.keyboard.type('/here', { delay: 30 });
  expect([await errors(), await input(page, 'pageUrl').inputValue()]).toEqual([1, '/here']);
  await input(page, 'description').fill('Mended.');
  await expect.poll(errors).toBe(0);

  await input(page, 'description').clear();
  await button('Publish').click();
  await expect.poll(errors).toBe(1);
});

test('a fill-in that answers late is not applied to another link', async () => {
  const playerUrl = (id) => `https://player.vimeo.com/video/${id}`;
  const { page, button } = await edit('late', { description: null, playerUrl: playerUrl(1) });
  const details = (description) => answer(JSON.stringify({ title: 'Theirs', description }));
  const asked = new Promise((resolve) => web.routes.set('/oembed/vimeo', resolve));
  await button('Fill it in for me').click();
  const waiting = await asked;

  await input(page, 'playerUrl').fill(playerUrl(2));
  const answered = page.waitForResponse(/\/lookup$/);
  details('Of the first.')(waiting);
  await (await answered).finished();

  web.routes.set('/oembed/vimeo', details('Of the second.'));
  await button('Fill it in for me').click();
  await expect.poll(() => input(page, 'description').inputValue()).toBe('Of the second.');
});

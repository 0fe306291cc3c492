import { afterAll, expect, onTestFinished, test } from 'vitest';
import { FORM_SECTIONS } from '../../server/src/contracts/fields/form';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { answer, startSmallSite } from '../support/small-site.mjs';
import { pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';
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

test('what is still being typed is saved by the first click, and a country is kept on leaving', async () => {
  const { page, stored, button } = await edit('typed', { tags: ['rope'] });
  await input(page, 'tags').pressSequentially('knots');
  await button('Save').click();
  await expect.poll(stored).toMatchObject({ tags: ['rope', 'knots'] });
  await button('Remove knots').waitFor();
  // Strapi disables the fields while it saves, and then sets the form anew.
  await page.getByText('Saved document').waitFor();
  await expect.poll(() => input(page, 'countries').isEnabled()).toBe(true);

  const leaveWith = async (text: string) => {
    await input(page, 'countries').pressSequentially(text);
    await page.keyboard.press('Tab');
  };
  await input(page, 'countries').evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const beside = (await page.getByRole('heading', { name: 'Who may watch' }).boundingBox())!;
  await input(page, 'countries').pressSequentially('USA');
  await page.getByRole('option', { name: 'United States', exact: true }).waitFor();
  await page.mouse.click(beside.x + beside.width - 5, beside.y + 5);
  await button('Remove United States').waitFor();
  await leaveWith('Guin');
  await page.getByText('“Guin” was not added.').waitFor();
  await leaveWith('fr, Germany');
  await button('Save').click();
  await expect.poll(stored).toMatchObject({ countries: ['US', 'FR', 'DE'] });
});

test('the form starts with the video and its remote thumbnail, and has headings unless a team has arranged it', async () => {
  const playerUrl = 'https://www.youtube.com/embed/aaaBBBccc11';
  const { page } = await edit('top', { playerUrl, contentUrl: null, thumbnailUrl: `${web.url}/top.jpg` });
  const current = page.getByRole('group', { name: 'This video' });
  expect(await current.getByRole('link').getAttribute('href')).toBe(playerUrl);
  for (const image of [current.locator('img'), sidePanel(page).locator('img')])
    await expect.poll(() => image.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(100);
  const headings = page.getByRole('tabpanel').getByRole('heading', { level: 2 });
  expect(await headings.allInnerTexts()).toEqual(FORM_SECTIONS.flatMap(({ heading }) => heading?.en ?? []));
  await checkView('form-top', current, current, headings.first());
  await checkView('form-headings', headings.nth(2));

  const types = panel.app.strapi.plugin('content-manager').service('content-types');
  const { layouts } = await types.findConfiguration({ uid: VIDEO_UID });
  onTestFinished(() => types.updateConfiguration({ uid: VIDEO_UID }, { layouts }));
  await types.updateConfiguration(
    { uid: VIDEO_UID },
    { layouts: { ...layouts, edit: layouts.edit.toReversed() } },
  );
  await page.reload();
  await current.waitFor();
  expect(await headings.count()).toBe(0);
});

test('a duplicate leads to the slug, or to the page URL that overrules it', async () => {
  await publishVideo(panel.app, 'first', { slug: null, pageUrl: pageOf('twin') });
  await panel.app.sitemap.sync();
  const { page, button } = await edit('first', { slug: 'twin' });
  await button('Go to “Slug”').click();
  expect(await hasFocus(input(page, 'slug'))).toBe(true);
  await input(page, 'pageUrl').fill(pageOf('twin'));
  await button('Go to “Page URL”').waitFor();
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
  await input(page, 'uploader').scrollIntoViewIfNeeded();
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

test('an error goes once it is fixed, the others stay, and so does the cursor', async () => {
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

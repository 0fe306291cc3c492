import { afterAll, beforeEach, test } from 'vitest';
import {
  expectText,
  formSettled,
  goTo,
  OVERVIEW,
  sidePanel,
  todos,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { answer, startSmallSite, status, watchPage } from '../support/small-site.mjs';
import { publishVideo } from '../support/videos.mjs';

// Every address that a check may fetch is on `web`, and so is every provider's endpoint.
const web = await startSmallSite();
const config = {
  siteUrl: web.url,
  sitemapUrl: `${web.url}/cms`,
  allowHosts: [web.host],
  oembedEndpoints: web.oembedEndpoints,
};
const panel = usePanel({ config });
afterAll(web.stop);
beforeEach(web.reset);

test('a live check shows beside the form and on the overview, and clears', async () => {
  const { documentId } = await publishVideo(panel.app, 'a', web.addressesOf('a'));
  await panel.app.sitemap.sync();
  web.routes
    .set('/videos/a', answer(watchPage('a', '<meta name="robots" content="noindex">')))
    .set('/media/a.jpg', status(404));
  const page = await panel.open(`${VIDEOS}/${documentId}`);
  await formSettled(page);
  const part = page.getByRole('group', { name: 'On the site' });
  await part.getByRole('button', { name: 'Check the page' }).click();
  await expectText(part, /2 problems found[^]*“noindex” tag[^]*status 404/);
  await expectText(page.getByRole('group', { name: 'Published version' }), 'Page says “noindex”');
  await checkView('live-check', part.getByRole('button'), sidePanel(page));

  web.routes.delete('/media/a.jpg');
  await part.getByRole('button', { name: 'Check the page' }).click();
  await expectText(part, '1 problem found');

  await panel.app.sitemap.sync();
  await page.goto(`/admin${OVERVIEW}`);
  await expectText(todos(page), 'Page says “noindex”');
  await goTo(page, 'Checks');
  await page.getByRole('button', { name: 'Check the setup' }).click();
  await expectText(page.getByRole('main'), /2 problems found[^]*status 404[^]*does not name the sitemap/);
  await checkView('setup-check', page.getByRole('button', { name: 'Check the setup' }));
});

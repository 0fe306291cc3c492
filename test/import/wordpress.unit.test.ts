import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvOf, useFiles } from '../support/import-files.mjs';
import { readPath } from './read';

const fileOf = useFiles();
const read = (content: string) => readPath(fileOf(content));

const WATCH = 'https://www.youtube.com/watch?v=aaaBBBccc11';
const PLAYER = 'https://www.youtube.com/embed/aaaBBBccc11';
const UPLOADS = 'https://www.example.com/wp-content/uploads';
const PAGE = 'https://www.example.com/bowline/';

const tag = (name: string, text: unknown) => `<${name}><![CDATA[${text}]]></${name}>`;

function itemOf({ title = 'Bowline', content = '', excerpt = '', meta = {}, more = '', ...wp }: any) {
  const metas = Object.entries(meta).map(
    ([key, value]) => `<wp:postmeta>${tag('wp:meta_key', key)}${tag('wp:meta_value', value)}</wp:postmeta>`,
  );
  const own = Object.entries({ status: 'publish', post_type: 'post', post_password: '', ...wp });
  return `<item>${tag('title', title)}<link>${PAGE}</link>${tag('dc:creator', 'admin')}<description/>
    ${tag('content:encoded', content)}${tag('excerpt:encoded', excerpt)}
    ${own.map(([name, text]) => tag(`wp:${name}`, text)).join('')}${metas.join('')}${more}</item>`;
}

const exportOf = (...items: object[]) => `<?xml version="1.0" encoding="UTF-8" ?>
<!-- generator="WordPress/6.8" -->
<rss version="2.0" xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/" xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:wp="http://wordpress.org/export/1.2/">
<channel><title>Knots</title><wp:wxr_version>1.2</wp:wxr_version>${items.map(itemOf).join('\n')}</channel></rss>`;

const attachment = (post_id: number, name: string, rest = {}) => ({
  ...{ post_id, post_type: 'attachment', status: 'inherit', attachment_url: `${UPLOADS}/${name}` },
  ...rest,
});

describe('a WordPress export', () => {
  it('gives a post’s video, with the featured image that comes later in the file', async () => {
    const post = {
      title: 'Loops &amp; hitches',
      content: `<!-- wp:embed {"url":"${WATCH}","type":"video"} -->
        <figure class="wp-block-embed is-type-video"><div class="wp-block-embed__wrapper">\n${WATCH}\n</div></figure>
        <!-- /wp:embed --><p>A loop that <em>holds</em>.</p>[caption id="a"]In the harbour[/caption]<p>See [1].</p>`,
      post_date_gmt: '2026-03-04 10:00:00',
      meta: { _thumbnail_id: 7, _oembed_0a1b: '<iframe src="https://player.vimeo.com/video/1"></iframe>' },
      more: `<category domain="post_tag">rope</category><category domain="category">Uncategorized</category>
        <wp:comment>${tag('wp:comment_content', 'https://vimeo.com/2')}</wp:comment>`,
    };
    expect(await read(exportOf(post, attachment(7, 'bowline.jpg')))).toMatchObject({
      videos: [
        {
          title: 'Loops & hitches',
          pageUrl: PAGE,
          description: 'A loop that holds.\nIn the harbour\nSee [1].',
          playerUrl: PLAYER,
          thumbnailUrl: `${UPLOADS}/bowline.jpg`,
          publicationDate: '2026-03-04T10:00:00.000Z',
          tags: ['rope'],
        },
      ],
      notes: [],
    });
  });

  it.each([
    ['a link on a line of a classic post', { content: `Watch:\n${WATCH}\nEnjoy.` }],
    ['a shortcode', { content: `[embed]${WATCH}[/embed]` }],
    ['a custom field', { meta: { video_url: WATCH, _video_url: 'field_5f3' } }],
    ['a custom field with an id', { meta: { _youtube_id: 'aaaBBBccc11' } }],
    ['a custom field and the text', { content: WATCH, meta: { video: `<iframe src="${PLAYER}"></iframe>` } }],
  ])('finds the video in %s', async (_, post) => {
    const { videos } = await read(exportOf({ ...post, excerpt: 'Short.' }));
    expect(videos).toEqual([{ title: 'Bowline', pageUrl: PAGE, description: 'Short.', playerUrl: PLAYER }]);
  });

  it('gives an upload once, on the page that shows it, and one that no page shows as a draft', async () => {
    const details = { meta: { _wp_attachment_metadata: 'a:2:{s:6:"length";i:190;s:5:"width";i:640;}' } };
    const { videos } = await read(
      exportOf(
        attachment(1, 'a.mp4', details),
        attachment(2, 'b.mp4', { title: 'Unused', ...details }),
        attachment(3, 'c.mp4'),
        { content: `[video mp4="${UPLOADS}/a.mp4"][/video]`, meta: { hero_video: 3 } },
      ),
    );
    expect(videos).toEqual([
      { title: 'Bowline', pageUrl: PAGE, contentUrl: `${UPLOADS}/a.mp4`, duration: 190 },
      { title: 'Bowline', pageUrl: PAGE, contentUrl: `${UPLOADS}/c.mp4` },
      { title: 'Unused', contentUrl: `${UPLOADS}/b.mp4`, duration: 190, status: 'upload' },
    ]);
  });

  it.each([
    [{ status: 'draft', post_date_gmt: '0000-00-00 00:00:00' }, { status: 'draft' }],
    [{ status: 'private' }, { status: 'private' }],
    [{ status: 'future' }, { status: 'future' }],
    [{ post_password: 'hunter2' }, { status: 'password' }],
    [{ content: `[restrict paid="true"]\n${WATCH}\n[/restrict]` }, { status: 'members' }],
    [{ meta: { _members_access_role: 'subscriber' } }, { status: 'members' }],
    [{ meta: { '_yoast_wpseo_meta-robots-noindex': 1 } }, { excludeFromSitemap: true }],
  ])('keeps %j from the public', async (post, video) => {
    const result = await read(exportOf({ content: WATCH, ...post }));
    expect(result.videos).toMatchObject([video]);
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  it('counts the posts without a video, and passes over what is no page', async () => {
    const hidden = [{ status: 'trash' }, { post_type: 'revision' }, { post_type: 'oembed_cache' }];
    const items = [{ content: WATCH }, { content: `See <a href="${WATCH}">this</a>.` }, {}];
    expect(await read(exportOf(...items, ...hidden.map((it) => ({ ...it, content: WATCH }))))).toMatchObject({
      videos: [{ playerUrl: PLAYER }],
      notes: [expect.stringMatching(/2 WordPress posts show no video/)],
    });
    await expect(read(exportOf({}))).rejects.toThrow(/WordPress/);
  });

  it('is read or refused, whatever its posts hold', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'<>[]/="\n a&;', 'video', 'embed', WATCH, '<p>') });
    const post = fc.record({ title: text, content: text, excerpt: text, meta: fc.record({ video: text }) });
    const posts = fc
      .sample(post, { seed: 1, numRuns: 300 })
      .filter((it) => !JSON.stringify(it).includes(']]'));
    const { videos } = await read(exportOf(...posts));
    expect(videos.length).toBeGreaterThan(3);
    expect(videos.filter(({ playerUrl, contentUrl }) => !playerUrl && !contentUrl)).toEqual([]);
  });
});

describe('WordPress’s other exports', () => {
  const VIDEO = {
    title: 'Sam’s knot',
    pageUrl: PAGE,
    description: 'A loop.',
    playerUrl: PLAYER,
    publicationDate: '2026-03-04T10:00:00.000Z',
  };
  const POST = {
    ...{ id: 1, date: '2026-03-04T11:00:00', date_gmt: '2026-03-04T10:00:00', slug: 'bowline', link: PAGE },
    ...{ status: 'publish', type: 'post', author: 1, featured_media: 7, tags: [4], comment_status: 'open' },
    title: { rendered: 'Sam&#8217;s knot' },
    content: { rendered: `<p><iframe src="${PLAYER}"></iframe></p><p>A loop.</p>`, protected: false },
    excerpt: { rendered: '<p>A lo [&hellip;]</p>', protected: false },
  };

  it('a REST reply gives its posts, with what is embedded in them', async () => {
    const _embedded = {
      'wp:featuredmedia': [{ source_url: `${UPLOADS}/a.jpg` }],
      'wp:term': [[{ taxonomy: 'category', name: 'News' }], [{ taxonomy: 'post_tag', name: 'rope' }]],
    };
    const locked = {
      ...POST,
      content: { rendered: '', protected: true },
      excerpt: {},
      acf: { video: WATCH },
    };
    const { videos, notes } = await read(JSON.stringify([POST, { ...POST, _embedded }, locked]));
    expect([videos, notes]).toEqual([
      [
        VIDEO,
        { ...VIDEO, thumbnailUrl: `${UPLOADS}/a.jpg`, tags: ['rope'] },
        { ...VIDEO, description: undefined, status: 'password' },
      ],
      [],
    ]);
  });

  it('a REST reply of uploads gives the videos among them as drafts', async () => {
    const upload = (name: string) => ({
      ...{ type: 'attachment', status: 'inherit', title: { rendered: 'A' }, link: PAGE },
      ...{ caption: { rendered: '<p>A loop.</p>' }, media_details: { length: 190 } },
      source_url: `${UPLOADS}/${name}`,
    });
    expect((await read(JSON.stringify([upload('a.jpg'), upload('a.mp4')]))).videos).toEqual([
      { title: 'A', description: 'A loop.', contentUrl: `${UPLOADS}/a.mp4`, duration: 190, status: 'upload' },
    ]);
  });

  it('a table of posts gives the videos in their content', async () => {
    const row = {
      post_title: 'Sam&#8217;s knot',
      post_content: `${WATCH}\n\n<p>A loop.</p>`,
      post_date_gmt: '2026-03-04 10:00:00',
      Permalink: PAGE,
      post_status: 'publish',
    };
    for (const file of [csvOf([row]), JSON.stringify([row])])
      expect((await read(file)).videos).toEqual([VIDEO]);
    const plain = { Title: 'A', Content: '<p>A loop.</p>', URL: WATCH };
    expect((await read(csvOf([plain]))).videos).toEqual([
      { title: 'A', description: 'A loop.', pageUrl: WATCH },
    ]);
  });
});

import fc from 'fast-check';
import { parseRssFeed } from 'feedsmith';
import { expect } from 'vitest';
import xmlJs from 'xml-js';

/** Text that is markup in XML, HTML or a script, or that XML cannot hold. */
const AWKWARD = [
  '</script>',
  '<!--',
  ']]>',
  '&amp;',
  '&',
  '<b>',
  '"',
  "'",
  '\\',
  '\u2028',
  '\x01',
  '😀',
  'é',
  ', ',
];

const text = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 12 })), {
    maxLength: 5,
  })
  .map((parts) => `A ${parts.join('')} z`);
const address = (ending: string) =>
  fc
    .constantFrom('a', 'b c', 'é', "it's")
    .map((name) => `https://cdn.example.com/${name}${ending}?a=1&b=<2>`);
const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { freq: 3 });
const date = (from: string, to: string) =>
  fc.integer({ min: Date.parse(from), max: Date.parse(to) }).map((time) => new Date(time).toISOString());

/** A video as an editor might enter it, without its page. Some lack both file and player. */
export const anyVideo = fc.record({
  title: text,
  description: text,
  thumbnailUrl: address('.jpg'),
  contentUrl: maybe(address('.mp4')),
  playerUrl: maybe(address('/player')),
  duration: maybe(fc.integer({ min: 0, max: 30_000 })),
  publicationDate: date('2001-01-01', '2020-01-01'),
  expirationDate: maybe(date('2090-01-01', '2099-01-01')),
  tags: fc.array(text, { maxLength: 3 }),
  familyFriendly: fc.boolean(),
  rating: maybe(fc.integer({ min: 0, max: 55 }).map((tenths) => tenths / 10)),
  viewCount: maybe(fc.nat().map(String)),
  countries: fc.subarray(['fr', 'DE', 'CA']),
  countriesRule: fc.constantFrom('allow', 'deny'),
  platforms: fc.subarray(['web', 'tv']),
  requiresSubscription: fc.boolean(),
  live: fc.boolean(),
  uploader: maybe(text),
  uploaderUrl: maybe(fc.constant('https://www.example.com/people?a=1&b=2')),
  chapters: fc.array(fc.record({ name: text, start: fc.nat(100) }), { maxLength: 3 }),
});

const numberOf = (value) => (value === undefined ? undefined : Number(value));
const timeOf = (value) => (value === undefined ? undefined : Date.parse(value));

/** What all three forms can state of a video, from a video of `crawl`. */
export function factsInSitemap(video) {
  return {
    page: video.loc,
    title: video.title,
    description: video.description,
    thumbnail: video.thumbnail_loc,
    file: video.content_loc,
    player: video.player_loc,
    seconds: numberOf(video.duration),
    published: timeOf(video.publication_date),
    expires: timeOf(video.expiration_date),
    views: numberOf(video.view_count),
    familyFriendly: video.family_friendly === 'yes',
    paid: video.requires_subscription === 'yes',
    countries: video.restriction && `${video['restriction@relationship']} ${video.restriction}`,
    uploader: video.uploader,
    tagWords: wordsOf(video.tag),
  };
}

/** A feed's keywords are separated by commas, so only their words can be compared. */
function wordsOf(tags: string[] = []): string[] {
  return tags.flatMap((tag) => tag.split(/[, ]+/)).filter(Boolean);
}

export function factsInFeed(rss: string) {
  // feedsmith unescapes keywords twice, so they are taken from the XML.
  const xmlItems = (xmlJs.xml2js(rss, { compact: true, alwaysArray: ['item'] }) as any).rss.channel.item;
  return (parseRssFeed(rss).items ?? []).map(({ title, link, pubDate, media, dcterms }: any, rank) => {
    const [content] = media.contents;
    const [restriction] = media.restrictions ?? [];
    expect(media.title.value).toBe(title);
    return {
      page: link,
      title,
      description: media.description.value,
      thumbnail: media.thumbnails[0].url,
      file: content.url,
      player: media.player?.url,
      seconds: content.duration,
      published: timeOf(pubDate),
      expires: timeOf(/end=([^;]+)/.exec(dcterms?.valid?.[0] ?? '')?.[1]),
      views: media.community?.statistics?.views,
      familyFriendly: media.ratings[0].value === 'nonadult',
      paid: media.prices?.[0].type === 'subscription',
      countries: restriction && `${restriction.relationship} ${restriction.value}`,
      uploader: media.credits?.[0].value,
      tagWords: wordsOf(xmlItems[rank]['media:keywords']?._text.split(',')),
    };
  });
}

function secondsOf(duration?: string): number | undefined {
  if (duration === undefined) return undefined;
  const [, hours = 0, minutes = 0, seconds = 0] = /^PT(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/.exec(duration)!;
  return Number(hours) * 3_600 + Number(minutes) * 60 + Number(seconds);
}

export function factsInStructuredData(json: string) {
  expect(json).not.toMatch(/[<>&\u2028\u2029]/);
  return JSON.parse(json).map((video) => ({
    page: video.url,
    title: video.name,
    description: video.description,
    thumbnail: video.thumbnailUrl,
    file: video.contentUrl,
    player: video.embedUrl,
    seconds: secondsOf(video.duration),
    published: timeOf(video.uploadDate),
    expires: timeOf(video.expires),
    views: video.interactionStatistic?.userInteractionCount,
    familyFriendly: video.isFamilyFriendly,
    paid: video.isAccessibleForFree === false,
    countries: video.regionsAllowed
      ? `allow ${video.regionsAllowed.join(' ')}`
      : video.ineligibleRegion && `deny ${video.ineligibleRegion.join(' ')}`,
    uploader: video.author?.name,
    tagWords: wordsOf(video.keywords),
  }));
}

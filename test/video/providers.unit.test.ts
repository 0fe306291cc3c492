import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';

import { findEmbeds } from '../../server/src/video/embeds/find-embeds';
import { PROVIDERS } from '../../server/src/video/providers/providers';
import { playerUrlAt, providerVideoOf, videoKeyOf } from '../../server/src/video/providers/recognize';
import { judge } from '../support/judge';

const settings = { dailymotionPlayer: 'xsite' };
const asPlayer = (playerUrl) => judge({ contentUrl: null, playerUrl }, { settings });
const asFile = (contentUrl) => judge({ contentUrl }, { settings });
const isCode = (sample: string) => /^[<[]/.test(sample);

/** The ways in which a link is passed around. */
const DISGUISES = {
  'without a scheme': (link) => link.replace(/^https?:\/\//, ''),
  'with its host in capitals': (link) => link.replace(/^\w+:\/\/[^/]+/, (start) => start.toUpperCase()),
  'with tracking parameters': (link) =>
    link.replace(/(?=#)|$/, `${link.split('#')[0].includes('?') ? '&' : '?'}utm_source=mail&fbclid=x1`),
  'set off as in a mail': (link) => ` <${link}>\u200b`,
  'through Google': (link) => `https://www.google.co.uk/url?sa=t&url=${encodeURIComponent(link)}&usg=x`,
  'through Facebook': (link) => `https://l.facebook.com/l.php?u=${encodeURIComponent(link)}&h=x`,
  'through Embedly': (link) => `//cdn.embedly.com/widgets/media.html?src=${encodeURIComponent(link)}&key=x`,
  'through Outlook, then Google': (link) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(`https://www.google.com/url?q=${encodeURIComponent(link)}`)}&data=x`,
};

describe.each(PROVIDERS)('$name', ({ name, samples }) => {
  const { players, embeds = [], files = [], withoutPlayer = [], others } = samples;
  const leading = Object.entries(players).flatMap(([player, all]) => all.map((sample) => [sample, player]));

  it.for(leading)('lists the player of %s', ([sample, playerUrl]) => {
    expect(asPlayer(sample)).toMatchObject({ codes: [], video: { playerUrl, contentUrl: null } });
    expect(providerVideoOf(new URL(playerUrl))).toMatchObject({ form: 'embed', provider: { name } });
    if (isCode(sample)) return expect(findEmbeds(sample)).toHaveLength(1);
    expect(videoKeyOf(sample)).toBe(videoKeyOf(playerUrl));
    for (const [way, disguise] of Object.entries(DISGUISES))
      expect(asPlayer(disguise(sample)), way).toMatchObject({ codes: [], video: { playerUrl } });
  });

  it.for(embeds)('keeps the player %s as typed, and moves it out of the file’s field', (playerUrl) => {
    expect(asPlayer(playerUrl)).toMatchObject({ codes: [], video: { playerUrl } });
    expect(asFile(playerUrl)).toMatchObject({
      codes: ['player-rewritten'],
      video: { playerUrl, contentUrl: null },
    });
  });

  it.for(files)('keeps the file %s', (contentUrl) => {
    expect(asFile(contentUrl)).toMatchObject({ codes: [], video: { contentUrl, playerUrl: null } });
  });

  it.for(withoutPlayer)('says that %s gives no player', (sample) => {
    expect(asPlayer(sample)).toMatchObject({ codes: ['player-not-embeddable'], listable: true });
  });

  it.for(others)('takes %s for no video', (sample) => {
    expect(findEmbeds(isCode(sample) ? sample : `<iframe src="${sample}" allowfullscreen></iframe>`)).toEqual(
      [],
    );
    expect([asPlayer(sample).codes, asFile(sample).codes]).toEqual([['video-invalid'], ['video-invalid']]);
  });
});

it.each([
  ['https://youtu.be/aaaBBBccc11', 'https://i.ytimg.com/vi/aaaBBBccc11/hqdefault.jpg'],
  ['https://stream.mux.com/abc.m3u8', 'https://image.mux.com/abc/thumbnail.jpg'],
  [
    'https://customer-a1.cloudflarestream.com/f00/manifest/video.m3u8',
    'https://customer-a1.cloudflarestream.com/f00/thumbnails/thumbnail.jpg',
  ],
  [
    'https://res.cloudinary.com/knots/video/upload/q_auto/v17/a/b.mp4',
    'https://res.cloudinary.com/knots/video/upload/v17/a/b.jpg',
  ],
  ['https://vimeo.com/123', null],
])('derives the thumbnail of %s', (contentUrl, thumbnailUrl) => {
  expect(judge({ contentUrl, thumbnailUrl: null }).video.thumbnailUrl).toBe(thumbnailUrl);
  if (thumbnailUrl) expect(judge({ thumbnailUrl }).codes).toEqual([]);
});

it.each([
  [
    'https://www.youtube.com/embed/aaaBBBccc11?start=4&rel=0',
    'https://www.youtube.com/embed/aaaBBBccc11?rel=0&start={t}',
  ],
  ['https://player.vimeo.com/video/12?h=f0#t=3s', 'https://player.vimeo.com/video/12?h=f0#t={t}s'],
  [
    'https://embed.api.video/vod/vi0AbCd#autoplay;t=4;loop',
    'https://embed.api.video/vod/vi0AbCd#autoplay;loop;t={t}',
  ],
  ['https://clips.twitch.tv/embed?clip=Knot&parent=a.test', null],
  ['https://play.example.com/1', null],
])('tells how %s starts at a second', (player, expected) => {
  expect(playerUrlAt(player)).toBe(expected);
});

it('tells videos apart by provider, account and id', () => {
  const cloudinary = (cloud) => `https://res.cloudinary.com/${cloud}/video/upload/intro.mp4`;
  expect(['youtu.be/aaaBBBccc11', cloudinary('a'), 'https://fb.watch/x/', 'soon'].map(videoKeyOf)).toEqual([
    'youtube:aaaBBBccc11',
    'cloudinary:a:intro',
    null,
    null,
  ]);
});

it('takes no look-alike host for a provider', () => {
  for (const host of ['youtube.com.example.org', 'notyoutube.com']) {
    const playerUrl = `https://${host}/watch?v=aaaBBBccc11`;
    expect(asPlayer(playerUrl)).toMatchObject({ video: { playerUrl }, codes: ['player-unknown'] });
  }
});

it('has each record’s row in the docs, and no other', () => {
  const page = fs.readFileSync(path.resolve(__dirname, '../../docs/providers.md'), 'utf8');
  const table = page.slice(page.indexOf('| Provider ')).split('\n\n')[0].split('\n').slice(2);
  const rows = table.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  const expected = PROVIDERS.map(({ name, key, domains, thumbnail, oembed, startTime, bareId }) => [
    name,
    `\`${key}\``,
    domains.join(', ') || 'Any',
    thumbnail ? 'Derived' : oembed?.givesThumbnail ? 'Looked up' : '',
    oembed ? 'Yes' : '',
    bareId ? 'Yes' : '',
    startTime ? `\`${startTime}\`` : '',
  ]);
  expect(rows).toEqual(expected);
});

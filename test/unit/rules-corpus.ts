import { VIDEO_FIELDS } from '../../server/src/contracts/video';
import { PAGE } from '../support/judge';

const STREAM = 'https://customer-abc1.cloudflarestream.com/f00';
const range = (length) => [...Array(length).keys()];
const media = (url, rest = {}) => ({ url, provider: 'local', ...rest });
const chapters = (...starts) => starts.map((start, n) => ({ name: `Part ${n}`, start }));

const TEXTS = [
  ...[
    '',
    ' ',
    'yes',
    'No',
    'allow',
    'deny',
    ' A\u000b b\u00a0\n c ',
    'R&D &amp; <b>"it’s"</b> ]]>',
    'a/b?c#d',
  ],
  ...[100, 101, 255, 256, 257, 2048, 2049].map((length) => 'é'.repeat(length)),
];
const NUMBERS = [-1, 0, 0.4, 1, 4.25, 5, 5.1, 28_800, 28_801, '12', '4,5', '1.30', '1:02:05', 'PT2M5S'];
const DATES = ['2026-05-31', '2026-06-01', '2026-06-01T12:00:00Z', '2026-06-01T14:00:01+02:00', '03/04/2026'];
const LISTS = [
  ...[[], ['fr', 'DEU', 'FR'], ['UK'], ['Web', 'tv'], ['rope', {}], 'web, mobile', range(32), range(33)],
  ...[
    chapters(0, 60),
    chapters(0, 0, 1, 9_000),
    chapters('0:10', '20.30', -1),
    [...chapters(0), { start: 5 }],
  ],
];
const FILES = [
  media('/uploads/a.mp4', { mime: 'video/mp4' }),
  media('/uploads/a.jpg', { mime: 'image/jpeg', width: 60, height: 30 }),
  media('/uploads/a.jpg', { mime: 'image/jpeg', width: 60, height: 29 }),
  media('https://bucket.example.com/a.mp4', { provider: 'bucket' }),
];
const CAPTIONS = [
  [media('/uploads/a_1.srt', { id: 7, name: 'a.pt_BR.srt' }), '/a.vtt', media('/uploads/a.pdf')],
  'é'.repeat(50_001),
];
const ADDRESSES = [
  PAGE,
  '/é [1]/%2?a=b&c#d',
  'www.example.com/knot',
  'http://www.example.com/knot',
  'mailto:desk@example.com',
  'https://a.example.com/a.ra',
  'https://a.example.com/a.svg',
  'https://a.example.com/a.mp4?Expires=1&Signature=x',
  'https://a.example.com/a.mp4?X-Amz-Expires=9',
  'https://www.youtube.com/watch?v=dQw4w9WgXcQ',
  'https://www.youtube-nocookie.com/embed/dQw4w9WgXcQ?start=4',
  'https://www.youtube.com/@knots',
  'https://vimeo.com/123/ab12cd',
  'https://dai.ly/x7abc',
  'https://team.wistia.com/medias/abc123',
  'https://stream.mux.com/abc.m3u8',
  'https://player.example.org/1',
  'https://rumble.com/v0abc1-knot.html',
  'https://open.spotify.com/embed/show/1',
  'https://www.dropbox.com/s/a1/a.mp4?dl=0',
  'youtu.be/dQw4w9WgXcQ?utm_source=a',
  `${STREAM}/watch`,
  `${STREAM}/manifest/video.m3u8`,
  'https://iframe.mediadelivery.net/play/12/ab-cd',
];
const VALUES = [
  null,
  true,
  false,
  {},
  ...TEXTS,
  ...NUMBERS,
  ...DATES,
  ...LISTS,
  ...FILES,
  ...CAPTIONS,
  ...ADDRESSES,
];

/** Some rules speak only where another field is empty, and some only where it is filled in. */
const OTHER_FIELDS = [
  {},
  { contentUrl: null, thumbnailUrl: null },
  { slug: null },
  {
    playerUrl: 'https://play.example.com/1',
    duration: 600,
    uploader: 'Desk',
    countries: ['FR'],
    platforms: ['web'],
  },
];

/** Every value in every field. Written out and not generated, so that no library's update changes it. */
export const CORPUS = OTHER_FIELDS.flatMap((others) =>
  VIDEO_FIELDS.flatMap((field) => VALUES.map((value) => ({ ...others, [field]: value }))),
);

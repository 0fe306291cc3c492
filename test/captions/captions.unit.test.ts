import { expect, it } from 'vitest';
import { readCaptions } from '../../server/src/features/captions/cues';
import { transcriptOf } from '../../server/src/features/captions/transcript';
import { writeWebVtt } from '../../server/src/features/captions/web-vtt';

const SRT = `1
00:00:01,000 --> 00:00:03,500
Café & rope,
then 2 < 3.

2
00:00:03,500 --> 00:00:04,000
1984

3
01:00:09,250 --> 01:00:10,000
NOTE the knot.
`;
const VTT = `WEBVTT

00:00:01.000 --> 00:00:03.500
Café &amp; rope,
then 2 &lt; 3.

00:00:03.500 --> 00:00:04.000
1984

01:00:09.250 --> 01:00:10.000
NOTE the knot.
`;

const read = (content): any => readCaptions(Buffer.from(content));
const said = (content) => transcriptOf(read(content).cues);

it.each([
  ['SRT', SRT],
  ['SRT from Windows', `\ufeff${SRT.replaceAll('\n', '\r\n')}`],
  ['SRT with old Mac line ends', SRT.replaceAll('\n', '\r')],
  ['SRT without empty lines', SRT.replaceAll('\n\n', '\n').trim()],
  ['SRT with empty lines everywhere', `\n${SRT.replaceAll('\n', ' \n \n')}`],
  ['SRT without numbers', SRT.replace(/^\d\n/gm, '')],
  ['SRT with dots and tight arrows', SRT.replace(/,(\d{3})/g, '.$1').replaceAll(' --> ', '-->')],
  ['SRT with positions', SRT.replace('03,500\n', '03,500  X1:40 X2:600 Y1:20 Y2:50\n')],
  ['SRT with styles', SRT.replace('Café', '{\\an8}<font color="#fff"><I>Café</I></font>')],
  ['SRT with an empty cue', `${SRT}\n4\n01:00:11,000 --> 01:00:12,000\n\n`],
  ['WebVTT', VTT],
  ['WebVTT without hours', VTT.replace(/\b00:(?=\d\d:)/g, '')],
  [
    'WebVTT with named cues and settings',
    VTT.replace(/^(.*-->.*)$/gm, 'a1b2-c3/4-0\n$1 align:middle line:90%'),
  ],
  [
    'WebVTT with voices and word timings',
    VTT.replace('Café', '<v.loud Ann Lee><00:00:01.200><c.red>Café</c></v>'),
  ],
  [
    'WebVTT with a header, a style, a region and notes',
    VTT.replace(
      'WEBVTT\n',
      'WEBVTT - Knots\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nREGION\nid:a\n',
    ).replace('1984\n', '1984\n\nNOTE\nCheck the year.\n'),
  ],
])('reads %s', (_, content) => {
  const cues = read(content).cues.map((cue) => ({ ...cue, settings: [] }));
  expect(writeWebVtt({ isWebVtt: false, language: undefined, definitions: [], cues })).toBe(VTT);
});

it.each([
  ['no captions', 'Just some words.', { cause: 'format' }],
  ['nothing', '', { cause: 'format' }],
  ['only a header', 'WEBVTT\n', { cause: 'format' }],
  ['Latin-1', Buffer.from(SRT, 'latin1'), { cause: 'encoding' }],
  ['UTF-16', Buffer.from(SRT.replace('é', 'e'), 'utf16le'), { cause: 'encoding' }],
  ['a mistyped time', SRT.replace('00:00:04,000', '00:00:O4,000'), { cause: 'time', line: 7 }],
  ['too many lines', SRT + 'a\n'.repeat(100_000), { cause: 'large' }],
  ['too much', SRT.padEnd(2_000_001), { cause: 'large' }],
])('says why a file with %s cannot be read', (_, content, flaw) => {
  expect(read(content)).toEqual({ flaw });
});

const cues = (...texts) =>
  `WEBVTT\n\n${texts.map(([from, to, text]) => `00:${from}.000 --> 00:${to}.000\n${text}\n`).join('\n')}`;

it('joins the cues, and starts a paragraph where a sentence is followed by a pause', () => {
  expect(
    said(cues([10, 11, 'One,\ntwo'], [15, 16, 'three.'], [17, 18, 'No.'], [19, 20, 'No.'], [22, 23, 'Go.'])),
  ).toBe('One, two three. No. No.\n\nGo.');
  expect(said(cues([10, 11, '今日は'], [11, 12, '晴れです。']))).toBe('今日は晴れです。');
});

it('says each line of rolling captions once', () => {
  const rolling = cues(
    [10, 12, ' \nwe<00:00:10.500><c> tie</c>'],
    [12, 13, 'we tie\n '],
    [13, 15, 'we tie\na<00:00:13.500><c> knot</c>'],
    [15, 16, 'a knot\n '],
  );
  expect(said(rolling)).toBe('we tie a knot');
});

// What tools write into caption files, and how people name them.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCaptions } from '../../server/src/features/captions/cues';
import { transcriptOf } from '../../server/src/features/captions/transcript';
import { writeWebVtt } from '../../server/src/features/captions/web-vtt';
import { languageInName } from '../../server/src/video/caption-language';

const read = (content): any => readCaptions(Buffer.from(content));
const clock = (ms) => new Date(ms).toISOString().slice(11, 23);

/** Cues that follow each other without a gap. A number before a text is its length in milliseconds. */
function vtt(...cues: (string | [number, string])[]) {
  let time = 0;
  const blocks = cues.map((cue) => {
    const [length, text] = typeof cue === 'string' ? [1_000, cue] : cue;
    return `${clock(time)} --> ${clock((time += length))}\n${text}\n`;
  });
  return `WEBVTT\n\n${blocks.join('\n')}`;
}

it.each([
  ['00:00:01,5 --> 00:00:03,25', 1.5, 3.25],
  ['0:00:01.50 --> 0:00:03.25', 1.5, 3.25],
  ['00:01.500 --> 00:03.250', 1.5, 3.25],
  ['00:00:01:500 --> 00:00:03:250', 1.5, 3.25],
  ['00:00:01.500000 --> 00:00:03.250000', 1.5, 3.25],
  ['0:0:1.500 --> 0:0:3.40', 1.5, 3.04],
  ['75:01.500 --> 100:00:03.250', 4501.5, 360003.25],
  ['00: 00: 01,500 -> 00: 00: 03,250', 1.5, 3.25],
  ['00：00：01，500 --> 00：00：03，250', 1.5, 3.25],
  ...['—>', '–->', '--->', '- ->', '-- >', '--&gt;', '→', '=>', '--', '-', '>', ''].map((arrow) => [
    `00:00:01,500 ${arrow} 00:00:03,250`,
    1.5,
    3.25,
  ]),
  ['00:00:01 -> 00:00:03', 1, 3],
  ['-00:00:01,500 --> 00:00:03,250', 0, 3.25],
  ['00:00:03,000 --> 00:00:03,000', 3, 5],
  ['00:00:03,000 --> 00:00:01,000', 3, 5],
])('reads the times %s', (timing, start, end) => {
  const { cues } = read(`1\n00:00:00,000 --> 00:00:00,001\nOne.\n\n2\n${timing}\nTwo.\n`);
  expect(cues).toMatchObject([{ lines: ['One.'] }, { start, end, lines: ['Two.'] }]);
});

it.each([
  '00:00:61,000 --> 00:01:03,000',
  '00:00:01:12 --> 00:00:03:05',
  '00;00;01;12 --> 00;00;03;05',
  '00.00.01,000 --> 00.00.03,000',
  '00:00:O1,000 –> 00:00:03,000',
  '00:00:01,000 -->',
  '00:00:01,000',
  '--> 00:00:03,000',
])('names the line of the times %s', (timing) => {
  expect(read(`1\n00:00:00,000 --> 00:00:01,000\nOne.\n\n2\n${timing}\nTwo.\n`)).toEqual({
    flaw: { cause: 'time', line: 6 },
  });
});

it.each([
  [
    'YouTube’s automatic captions, in which a word is said twice',
    vtt(
      ' \n&gt;&gt; pull<00:00:00.500><c> it</c>',
      [10, '&gt;&gt; pull it\n '],
      '&gt;&gt; pull it\nno',
      [10, 'no\n '],
      'no\nno',
      [10, 'no\n '],
      'no\ntight',
    ),
    'pull it no no tight',
  ],
  [
    'two rolling lines',
    vtt('Go', 'Go\nHeave!', 'Heave!\nHeave!', 'Heave!\nHeave!', 'Heave!\nStop.'),
    'Go Heave! Heave! Heave! Stop.',
  ],
  [
    'rolling lines that grow',
    vtt('We', 'We tie', 'We tie\na', 'We tie\na knot', 'a knot\nnow.'),
    'We tie a knot now.',
  ],
  ['a rolling screen that is sent twice', vtt('a', 'a\nb', 'a\nb', 'b\nc'), 'a b c'],
  ['letters that are painted on', vtt('Ma', 'Make', 'Make i', 'Make it.'), 'Make it.'],
  ['a Japanese line that grows', vtt('結び', '結び目を', '結び目を作る。'), '結び目を作る。'],
  [
    'a sentence that starts as the last one',
    vtt('Ready?', 'No.', 'No. Not yet.', 'Now.'),
    'Ready? No. No. Not yet. Now.',
  ],
  [
    'a line that ends one cue and starts the next',
    vtt('All hands.\nHeave!', 'Heave!\nMake fast.'),
    'All hands. Heave! Heave! Make fast.',
  ],
  [
    'a refrain of two lines',
    vtt('Way hay,\nup she rises', 'Way hay,\nup she rises'),
    'Way hay, up she rises Way hay, up she rises',
  ],
  [
    'Whisper’s highlighted words',
    vtt('<u>Pull</u> it.', 'Pull it.', 'Pull <u>it.</u>', '<u>Pull</u> it.', 'Pull <u>it.</u>'),
    'Pull it. Pull it.',
  ],
  ['Zoom’s one speaker', vtt('Ada Example: Make a', 'Ada Example: loop.'), 'Make a loop.'],
  [
    'Zoom’s two speakers',
    vtt('Ada: Make a', 'Ada: loop.', 'Dr. Ben (he/him): Yes.', 'Dr. Ben (he/him): Done.'),
    'Ada: Make a loop. Dr. Ben (he/him): Yes. Done.',
  ],
  ['WhisperX’s speakers', vtt('[SPEAKER_00]: Make a', '[SPEAKER_00]: loop.'), 'Make a loop.'],
  [
    'a colon that names nobody',
    vtt('Tip: pull.', 'Tip: hold.', 'So.', 'Done.'),
    'Tip: pull. Tip: hold. So. Done.',
  ],
  ['two voices that say the same', vtt('<v Ada>Yes.</v>', '<v Ben>Yes.</v>'), 'Yes. Yes.'],
  [
    'ruby text',
    vtt('<ruby>結<rp>(</rp><rt>むす</rt><rp>)</rp></ruby>び<ruby>目<rt.small>め</ruby>'),
    '結び目',
  ],
  [
    'unknown tags',
    vtt('<p class="a"><strong>2 < 3</strong><br/><s>so</s> <ada@example.com></p>'),
    '2 < 3 so <ada@example.com>',
  ],
  [
    'Aegisub’s overrides',
    vtt('{\\i1}One\\Ntwo\\hthree{\\i0}', '{\\p1}m 0 0 l 9 9{\\p0}C:\\New\\home {a}'),
    'One two three C:\\New\\home {a}',
  ],
  [
    'Aegisub’s layers, out of order',
    '1\n0:09.0 --> 0:10.0\nB\n\n2\n0:08.0 --> 0:09.0\nA\n\n3\n0:09.0 --> 0:10.0\nB\n',
    'A B',
  ],
  [
    'times that are said',
    vtt('Open\n10:00 - 11:00', '12:00 -> 13:00', 'At 10:30 --> go'),
    'Open 10:00 - 11:00 12:00 -> 13:00 At 10:30 --> go',
  ],
  [
    'words on the line of the times',
    '[00:00.000 --> 00:02.000]  Wait… now.\n[00:02.000 --> 00:03.000]  \x1b[32mGo.\x1b[0m',
    'Wait… now. Go.',
  ],
  ['an empty line in a WebVTT cue', vtt('One\n\ntwo.', 'Three.'), 'One two. Three.'],
  ['a note with an arrow', `${vtt('One.')}\nNOTE\n0:01 --> later\n`, 'One.'],
  [
    'two files in one',
    `${vtt('One.')}\n\ufeffWEBVTT\nKind: captions\n\n0:01.0 --> 0:02.0\nTwo.`,
    'One. Two.',
  ],
  ['a number without cue numbers', '0:01.0 --> 0:02.0\nIn\n1984\n0:02.0 --> 0:03.0\nonly.', 'In 1984 only.'],
])('makes a transcript of %s', (_, content, transcript) => {
  expect(transcriptOf(read(content).cues)).toBe(transcript);
});

it('keeps the styles and places of a WebVTT file in its track', () => {
  const content = `WEBVTT

STYLE
::cue(.loud) { color: red }

REGION
id:top

00:00:01.000 --> 00:00:02.000 region:top align:start position:0%
<v Ada><c.loud>A</c> &amp;<00:00:01.500> <i><ruby>結<rt>むす</rt></ruby></i></v>
`;
  expect(writeWebVtt(read(content))).toBe(content);
  expect(writeWebVtt(read(content.replace('<i>', '<img src=x><i>')))).toBe(content);
});

it.each(
  Object.entries({
    fr: `talk.fr.sdh.srt|talk.fra.srt|talk.fre.forced.srt|talk.fr-orig.vtt|Talk [a-it_3].fr-en.vtt|talk.fr-x-autogen.vtt|talk.FR.SRT
      |talk.fr (1).srt|talk.fr copy.srt|talk.fr.srt.vtt|talk.fr.2.srt|talk.sdh.fr.srt|talk-fr.vtt|talk_fr.srt|talk fr.srt|talk_fr_sdh.srt
      |talk_fra.srt|talk (French).srt|talk [fr].srt|talk - Français.srt|talk.french.srt|French.srt|2_French.srt|fr.vtt
      |[French (auto-generated)] talk.srt|talk.mp4.fr.srt|talk_fr.mp4.srt`,
    en: 'talk.en.hi.srt|talk.eng.cc.srt|talk.en-nP7-2PuUl7o.vtt|learn-french.en.srt|talk_en_hi.srt',
    hi: 'talk.hi.srt|talk.hin.srt|talk.hi.sdh.srt|hi.vtt',
    it: 'talk.it.srt|talk.ita.srt|talk.it-orig.vtt|talk (Italiano).srt',
    de: 'talk.ger.srt|talk.deu.srt',
    he: 'talk.iw.vtt',
    ja: 'talk.jp.srt',
    es: 'talk.es-419.vtt',
    yue: 'talk.yue.vtt',
    'it-IT': 'talk_it-IT.srt',
    'pt-BR': 'talk.pt-br.srt|talk_pt_BR.srt|pt-BR.vtt|talk.pob.srt',
    'zh-Hans': 'talk.zh-Hans-en.vtt|talk.chs.srt',
    none: `talk.srt|make-it.vtt|how_to.srt|say hi.srt|my-talk.vtt|no-sound.srt|v2.my-talk.vtt|Just.Do.It.srt|My.Little.Cat.srt|cat.srt
      |the-sun.srt|learn-french.srt|Learn French.srt|talk.sdh.srt|talk.mov.srt|talk.ts.srt|Recording.transcript.vtt|Recording.cc.vtt
      |talk-uk.srt|Sequence 01.srt|la-vie.srt|de-luxe.srt`,
  }).flatMap(([language, names]) => names.split(/\s*\|/).map((name) => [name, language])),
)('takes the language of %s as %s', (name, language) => {
  expect(languageInName(name) ?? 'none').toBe(language);
});

describe('any file', () => {
  const SEEDED = { seed: 25, numRuns: 300 };
  const word = fc.constantFrom('knot', 'é', '2', '1984', '<', '&', '-->', 'NOTE', '結', '10:00', 'Go.');
  const line = fc.array(word, { maxLength: 4 }).map((words) => ['a', ...words].join(' '));
  const cue = fc.record({
    length: fc.integer({ min: 1, max: 9e5 }),
    lines: fc.array(line, { minLength: 1, maxLength: 3 }),
  });
  const spelling = fc.record({
    header: fc.constantFrom('', '\ufeff', 'WEBVTT\n\n', '\n\nWEBVTT\n', 'My talk\n\n'),
    mark: fc.constantFrom('.', ','),
    arrow: fc.constantFrom(' --> ', '-->', ' –> ', '\t-->\t'),
    isNumbered: fc.boolean(),
    between: fc.constantFrom('\n', '\n\n', '\n \n\n'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
  });

  it('gives the same cues however it is spelled, and so does its track', () => {
    fc.assert(
      fc.property(fc.array(cue, { minLength: 1, maxLength: 6 }), spelling, (cues, style) => {
        let time = 0;
        const expected = cues.map(({ length, lines }) => [time, (time += length), lines] as const);
        const blocks = expected.map(([start, end, lines], at) => {
          const timing = [start, end].map((ms) => clock(ms).replace('.', style.mark)).join(style.arrow);
          return [...(style.isNumbered ? [at + 1] : []), timing, ...lines].join('\n');
        });
        const reading = read((style.header + blocks.join(style.between)).replaceAll('\n', style.newline));
        for (const { cues: found } of [reading, read(writeWebVtt(reading))])
          expect(
            found.map(({ start, end, lines }) => [Math.round(start * 1e3), Math.round(end * 1e3), lines]),
          ).toEqual(expected);
      }),
      SEEDED,
    );
  });

  it('says each line once, however many lines roll', () => {
    const lines = fc
      .uniqueArray(fc.nat(999), { minLength: 4, maxLength: 12 })
      .map((all) => all.map((n) => `w${n}.`));
    fc.assert(
      fc.property(lines, fc.integer({ min: 1, max: 4 }), (said, height) => {
        const screens = said.map((_, at) => said.slice(Math.max(0, at + 1 - height), at + 1).join('\n'));
        expect(transcriptOf(read(vtt(...screens)).cues)).toBe(said.join(' '));
      }),
      SEEDED,
    );
  });

  it('is refused with a cause, or gives a track of well-formed cues', () => {
    const piece = fc.constantFrom(
      ...[
        '\n',
        '\n\n',
        '\n0:01.5 --> 0:02\n',
        '\n0:03 --> 0:01',
        ' line:0',
        '-->',
        '--',
        '>',
        '<',
        '<i>',
        '<v a--',
        '<rt>',
      ],
      ...['&gt;', '&#10;', '&#0;', '{\\an8}', '\\N', 'STYLE', 'NOTE', '1', 'a', ' '],
    );
    fc.assert(
      fc.property(
        fc.constantFrom('', 'WEBVTT\n'),
        fc.array(piece, { maxLength: 40, size: 'max' }),
        (header, pieces) => {
          const reading = read(header + pieces.join(''));
          if (reading.flaw) return void expect(['format', 'time']).toContain(reading.flaw.cause);
          const blocks = writeWebVtt(reading)
            .trimEnd()
            .split('\n\n')
            .slice(1 + reading.definitions.length);
          expect(blocks).toHaveLength(reading.cues.length);
          for (const block of blocks) {
            const [, start, end] = /^(\d\d:\d\d:\d\d\.\d{3}) --> (\d\d:\d\d:\d\d\.\d{3}).*\n./.exec(block)!;
            expect([start! < end!, block.split('-->').length]).toEqual([true, 2]);
          }
          expect(transcriptOf(reading.cues)).not.toContain('\0');
        },
      ),
      { ...SEEDED, numRuns: 2_000 },
    );
  });
});

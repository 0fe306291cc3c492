import type { Cue } from './cues';
import { spaceBetween, withoutRollUp } from './roll-up';

/** A silence of this many seconds after a sentence starts a paragraph. */
const PAUSE = 2;
const SENTENCE_END = /[.!?…。！？]["'»”) ]*$/;
/** Broadcasters and YouTube mark a new speaker so. */
const CHEVRONS = /(^| )>{2,3} ?/g;
/** As Zoom and Whisper start a cue: `Ada Example: `, `[SPEAKER_00]: `, `[Ada] `. */
const SPEAKER = /^(?:- ?)?(?:([^:：.!?[][^:：!?]{0,59}?) ?(?:: |：)|\[([^\]]{1,40})\]:? )(?=\S)/;

/** Where most cues start with a speaker's name, it stays only when the speaker changes. A lone speaker needs none. */
function withoutRepeatedNames(cues: Cue[]): Cue[] {
  const labels = cues.map(({ lines }) => SPEAKER.exec(lines[0] ?? ''));
  const names = labels.flatMap((label) => label?.[1] ?? label?.[2] ?? []);
  if (names.length < 2 || names.length <= cues.length / 2) return cues;
  let speaker = new Set(names).size === 1 ? names[0] : undefined;
  return cues.map((cue, at) => {
    const label = labels[at];
    if (!label) return cue;
    const isRepeated = speaker === (label[1] ?? label[2]);
    speaker = label[1] ?? label[2];
    return isRepeated ? { ...cue, lines: cue.lines.with(0, label.input.slice(label[0].length)) } : cue;
  });
}

/** What is said, as paragraphs. */
export function transcriptOf(cues: Cue[]): string {
  const spoken = withoutRepeatedNames(cues);
  const parts: string[] = [];
  withoutRollUp(spoken).forEach(({ text, shown }, at) => {
    const added = text.slice(shown).replace(CHEVRONS, '$1');
    if (added.trim() === '') return;
    const last = parts.at(-1)?.slice(-8);
    const silence = (cues[at]?.start ?? 0) - (cues[at - 1]?.end ?? 0);
    if (last === undefined) parts.push(added.trim());
    else if (silence >= PAUSE && SENTENCE_END.test(last)) parts.push('\n\n', added.trim());
    // The rest of a line that grows brings its own space, or goes on in the middle of a word.
    else parts.push(shown > 0 ? '' : spaceBetween(last, added), added.trimEnd());
  });
  return parts.join('');
}

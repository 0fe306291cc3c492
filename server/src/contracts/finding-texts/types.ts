import type { FindingKind } from '../findings';
import type { VideoField } from '../video';

export interface FindingText {
  /** What is wrong. */
  problem: string;
  /** How to mend it. */
  fix: string;
}

/** One language. `{field}` stands for the field's label, other placeholders for a finding's values. */
export interface FindingTexts {
  /** Said before the errors of a video that may not be published. */
  refusal: string;
  fields: Record<VideoField, string>;
  findings: Record<FindingKind, FindingText>;
  /** For a video of a source. `{from}` stands for its attributes, each put into `quote` as `{path}`. */
  origin: { quote: string; mapped: string; unmapped: string };
}

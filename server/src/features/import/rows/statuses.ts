import { excerpt } from '../../../platform/text';
import type { Remark } from '../contract';
import type { PlainVideo } from './row';

/*
 * A video's status is what a file says against publishing it: a word of the file, or one of those in
 * `../texts`. A public video has none.
 */

const wordsIn = (words: string): ((text: string) => boolean) => {
  const all = new Set(words.split(' '));
  return (text) =>
    all.has(
      excerpt(text)
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ''),
    );
};

/** A step of a workflow, such as `ready` or `approved`, does not say that a video is out. */
export const isPublic = wordsIn(
  'public publish published live online available anybody anyone anywhere everyone ' +
    'publique publie publiee enligne offentlich veroffentlicht publico publica publicado publicada',
);

const NEVER_A_NAME =
  'private unlisted prive privee nonrepertorie nonrepertoriee privat nichtgelistet privado privada';

/** Whether a status plainly says that the public may not, or cannot, see the video. */
export const isPrivate = wordsIn(
  `${NEVER_A_NAME} nobody onlyme password passwordprotected protected contacts users team internal confidential ` +
    'hidden nowhere notembeddable agerestricted unplayable signed deleted trash',
);

/** Words that keep a video from the public in a column of any name. */
export const isTelling = wordsIn(`${NEVER_A_NAME} draft unpublished confidential brouillon entwurf borrador`);

/**
 * What the report says of a video with a status. `isUnpublished` is given for one that was published. Only a plain word
 * for private unpublishes it: `draft` may come from an old export, and `Done` from a sheet of tasks.
 */
export function statusRemarkOf(
  { status, isStandIn }: PlainVideo,
  publish: boolean,
  isUnpublished?: boolean,
): Remark[] {
  if (!status) return [];
  const told = (kind: Remark['kind']): Remark[] => [{ kind, values: { status: excerpt(status) } }];
  if (isUnpublished !== undefined) return told(isUnpublished ? 'status.unpublished' : 'status.stays');
  if (isStandIn) return told('status.stand-in');
  if (status === 'unknown' || status === 'upload') return publish ? told(`draft.${status}`) : [];
  return publish || isPrivate(status) ? told('draft.status') : [];
}

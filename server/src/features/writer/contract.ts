import { describerOf } from '../../contracts/remarks';
import type { Remark } from '../../contracts/remarks';

export * from './findings';

/** Why the writer, or an undo, leaves an entry as it is. A `draft.` kind leaves it saved, but not published. */
const en = {
  gone: 'The entry or its video no longer exists.',
  forbidden: 'Your role may not change this entry.',
  'forbidden.create': 'Your role may not create videos in the locale {locale}.',
  'forbidden.field': 'Your role may not change “{field}”.',
  'forbidden.read': 'Your role may not read “{field}”.',
  'forbidden.publish': 'Your role may not publish this entry.',
  'forbidden.delete': 'Your role may not delete this entry.',
  'no-drafts': 'Its content type has no drafts, so it can be changed only by publishing.',
  pending:
    'Its draft has changes that are not published. Publish or discard them, or change the draft alone.',
  unpublished: 'Somebody has unpublished it meanwhile.',
  untitled: 'It has no title.',
  taken: 'Another entry has “{value}” as its “{field}”.',
  error: '{cause}',
  refused: 'Strapi refused the change: {cause}',
  'changed-since': '“{field}” has been changed since, and stays as it is.',
  'edited-since': 'Somebody has worked on it since, so it stays.',
  'pending-since': 'Only its draft is put back, since that has other changes which are not published.',
  'published-since': 'Only its draft is put back, since somebody has published the change.',
  'draft.pending':
    'The video is not published, because its draft holds other changes. Review and publish it in the Content Manager.',
  'draft.unpublished': 'The video stays a draft, because somebody has unpublished it meanwhile.',
  'draft.untitled': 'The video has no title, so it stays a draft. Give it one, and publish it.',
  'draft.forbidden.publish': 'The video is not published, because your role may not publish it.',
  'draft.taken':
    'The video is saved as a draft, but could not be published: another video has “{value}” as its “{field}”. Change one of the two.',
  'draft.refused': 'The video is saved as a draft, but could not be published: {cause}',
};

const fr: typeof en = {
  gone: 'L’entrée ou sa vidéo n’existe plus.',
  forbidden: 'Votre rôle ne permet pas de modifier cette entrée.',
  'forbidden.create': 'Votre rôle ne permet pas de créer des vidéos dans la langue {locale}.',
  'forbidden.field': 'Votre rôle ne permet pas de modifier « {field} ».',
  'forbidden.read': 'Votre rôle ne permet pas de lire « {field} ».',
  'forbidden.publish': 'Votre rôle ne permet pas de publier cette entrée.',
  'forbidden.delete': 'Votre rôle ne permet pas de supprimer cette entrée.',
  'no-drafts': 'Son type de contenu n’a pas de brouillons : il ne peut être modifié qu’en publiant.',
  pending:
    'Son brouillon a des modifications non publiées. Publiez-les, annulez-les, ou ne modifiez que le brouillon.',
  unpublished: 'Quelqu’un l’a dépubliée entre-temps.',
  untitled: 'Elle n’a pas de titre.',
  taken: 'Une autre entrée a « {value} » pour « {field} ».',
  error: '{cause}',
  refused: 'Strapi a refusé la modification : {cause}',
  'changed-since': '« {field} » a été modifié depuis, et reste tel quel.',
  'edited-since': 'Quelqu’un y a travaillé depuis : elle reste en place.',
  'pending-since': 'Seul son brouillon est rétabli, car il a d’autres modifications non publiées.',
  'published-since': 'Seul son brouillon est rétabli, car quelqu’un a publié la modification.',
  'draft.pending':
    'La vidéo n’est pas publiée, car son brouillon contient d’autres modifications. Relisez-la et publiez-la dans le Content Manager.',
  'draft.unpublished': 'La vidéo reste un brouillon, car quelqu’un l’a dépubliée entre-temps.',
  'draft.untitled': 'La vidéo n’a pas de titre et reste un brouillon. Donnez-lui un titre, puis publiez-la.',
  'draft.forbidden.publish': 'La vidéo n’est pas publiée, car votre rôle ne permet pas de la publier.',
  'draft.taken':
    'La vidéo est enregistrée en brouillon, mais n’a pas pu être publiée : une autre vidéo a « {value} » pour « {field} ». Modifiez l’une des deux.',
  'draft.refused': 'La vidéo est enregistrée en brouillon, mais n’a pas pu être publiée : {cause}',
};

export type WriterRemarkKind = keyof typeof en;

export const describeWriterRemark = describerOf({ en, fr });

/** For an `obstacle` to publishing a video that is saved all the same. */
export const draftRemarkOf = ({ kind, values }: Remark): Remark => ({ kind: `draft.${kind}`, values });

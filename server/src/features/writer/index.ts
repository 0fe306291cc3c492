import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { lockForEditors } from './locks';
import { findOrphans, withOrphanWarnings } from './orphans';
import { takeOverSharing } from './shared-values';
import { collectCallbacks } from './transaction';
import { UNDO_TABLES } from './undo-table';

export { attributesOf, dataOf, isContent, rootOf } from './content';
export type { Attribute, PathValues } from './content';
export { Refusal, RemarkError } from './refusal';
export { rightsOf } from './rights';
export type { Rights, User } from './rights';
export type { Edit, Saved } from './save';
export { sharedAttributesOf } from './shared-values';
export { undoEntry } from './undo';
export { changedEntries, countChanged, undoItemsOf, undoRecordsOf } from './undo-table';
export type { UndoItem } from './undo-table';
export { readDocuments, readDocumentsInParts, videoOfRow } from './versions';
export type { DocumentRef, Row, Versions } from './versions';
export { writeDocuments } from './writer';
export type { OpenDocument, Outcome, Plan } from './writer';

const orphansOf = oncePerCore(() => new Set<string>());

export const writer: Feature = {
  tables: UNDO_TABLES,
  hooks: (core) => ({ completeVideos: (videos) => withOrphanWarnings(core, orphansOf(core), videos) }),
  async bootstrap(core) {
    collectCallbacks(core.strapi);
    takeOverSharing(core.strapi);
    lockForEditors(core);
    for (const documentId of await findOrphans(core)) orphansOf(core).add(documentId);
  },
};

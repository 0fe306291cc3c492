// A content type of test/bench/app, whose video is in a component.
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';

export const TALK = 'api::talk.talk';
const RECORDING = 'media.recording';
const IN_TALK = ['title', 'description', 'publicationDate', 'tags', 'viewCount'];
const IN_RECORDING = ['file', 'contentUrl', 'playerUrl', 'thumbnail', 'thumbnailUrl', 'duration'];
export const SOURCE = {
  uid: TALK,
  pagePattern: '/videos/{slug}',
  fields: Object.fromEntries([
    ...IN_TALK.map((field) => [field, field]),
    ...IN_RECORDING.map((field) => [field, `recording.${field}`]),
  ]),
};

/** Turns each row of the Video type above an id, drafts too, into a talk whose component holds the video. */
export async function moveToTalks(knex, afterId = 0) {
  const copy = (table, columns) =>
    knex.raw(`insert into ${table} (${columns}) select ${columns} from ${VIDEO_TABLE} where id > ${afterId}`);
  await copy(
    'talks',
    'id, document_id, title, slug, description, publication_date, tags, view_count, created_at, updated_at, published_at',
  );
  await copy('components_recordings', 'id, content_url, player_url, thumbnail_url, duration');
  await knex.raw(
    `insert into talks_cmps (entity_id, cmp_id, component_type, field) select id, id, '${RECORDING}', 'recording' from talks`,
  );
  await knex('files_related_mph')
    .where({ related_type: VIDEO_UID })
    .where('related_id', '>', afterId)
    .update({ related_type: RECORDING });
  await knex(VIDEO_TABLE).where('id', '>', afterId).delete();
}

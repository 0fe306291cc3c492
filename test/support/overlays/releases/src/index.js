const RELEASE = 'plugin::content-releases.release';

/**
 * Content Releases need a licence, without which Strapi has their tables and not their service. This stand-in publishes
 * in the way that matters here: it catches a failure inside its transaction, commits the status, and throws afterwards.
 */
const release = ({ strapi }) => ({
  async publish(id) {
    const releases = strapi.db.query(RELEASE);
    const failure = await strapi.db.transaction(async () => {
      const { releasedAt, actions } = await releases.findOne({
        where: { id },
        populate: { actions: { orderBy: 'id' } },
      });
      if (releasedAt) throw new Error('The release is published already.');
      try {
        await strapi.db.transaction(async () => {
          for (const { contentType, type, entryDocumentId, locale } of actions)
            await strapi.documents(contentType)[type]({ documentId: entryDocumentId, locale });
        });
        await releases.update({ where: { id }, data: { status: 'done', releasedAt: new Date() } });
      } catch (error) {
        await releases.update({ where: { id }, data: { status: 'failed' } });
        return error;
      }
    });
    if (failure) throw failure;
  },
});

module.exports = { register: ({ strapi }) => strapi.get('services').set(RELEASE, release) };

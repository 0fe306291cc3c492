import type { Core } from '@strapi/strapi';
import type { Context } from 'koa';

import { PLUGIN_ID } from '../../contracts/ids';
import { findableBy } from './caller';
import type { PageService } from './contract';
import { lookUp, pageOrThrow } from './page-service';
import type { Pages } from './page-service';

const TYPE_DEFS = `
  type VideoSitemapPlayerSize { width: Int!, height: Int! }
  type VideoSitemapChapter { name: String!, start: Int! }
  type VideoSitemapCaptionTrack { url: String!, format: String!, trackUrl: String, language: String, label: String }
  type VideoSitemapAlternate { hreflang: String!, href: String! }
  type VideoSitemapMetaTag { name: String, property: String, content: String! }

  type VideoSitemapPageVideo {
    uid: String!
    documentId: ID!
    locale: String
    pageUrl: String
    listed: Boolean!
    title: String!
    description: String
    thumbnailUrl: String
    contentUrl: String
    playerUrl: String
    playerUrlAt: String
    playerSize: VideoSitemapPlayerSize
    duration: Int
    publicationDate: String!
    expirationDate: String
    tags: [String!]!
    familyFriendly: Boolean
    rating: Float
    viewCount: String
    countries: [String!]!
    countriesRule: String
    platforms: [String!]!
    platformsRule: String
    requiresSubscription: Boolean!
    live: Boolean!
    liveStart: String
    liveEnd: String
    uploader: String
    uploaderUrl: String
    chapters: [VideoSitemapChapter!]!
    captions: [VideoSitemapCaptionTrack!]!
    transcript: String
  }

  type VideoSitemapPageHead {
    canonical: String
    alternates: [VideoSitemapAlternate!]!
    meta: [VideoSitemapMetaTag!]!
    jsonLd: String!
  }

  type VideoSitemapPage { url: String, videos: [VideoSitemapPageVideo!]!, head: VideoSitemapPageHead! }

  type VideoSitemapPageSummary {
    url: String!
    uid: String!
    documentId: ID!
    locale: String
    title: String!
    thumbnailUrl: String
    duration: Int
    publicationDate: String!
    listed: Boolean!
  }

  type VideoSitemapPagination { page: Int!, pageSize: Int!, pageCount: Int!, total: Int! }
  type VideoSitemapPagesMeta { pagination: VideoSitemapPagination! }
  type VideoSitemapPages { data: [VideoSitemapPageSummary!]!, meta: VideoSitemapPagesMeta! }

  extend type Query {
    videoSitemapPage(
      url: String
      documentId: ID
      uid: String
      locale: String
      status: PublicationStatus
      include: [String!]
    ): VideoSitemapPage
    videoSitemapPages(locale: String, uid: String, host: String, page: Int, pageSize: Int): VideoSitemapPages
  }
`;

const permissionOf = (controller: string): object => ({
  auth: { scope: [`plugin::${PLUGIN_ID}.${controller}.find`] },
});

/** Each query needs the permission of its REST route. The readers are made at the first query, once the tables are known. */
export function addPagesToGraphql(
  strapi: Core.Strapi,
  readers: () => { pages: Pages; list: PageService['list'] },
): void {
  strapi
    .plugin('graphql')
    ?.service('extension')
    .use({
      typeDefs: TYPE_DEFS,
      resolvers: {
        Query: {
          videoSitemapPage: async (_: unknown, query: object, caller: Pick<Context, 'state'>) =>
            pageOrThrow(await lookUp(readers().pages, query, findableBy(strapi, caller))),
          videoSitemapPages: (_: unknown, query: object) => readers().list(query),
        },
      },
      resolversConfig: {
        'Query.videoSitemapPage': permissionOf('page'),
        'Query.videoSitemapPages': permissionOf('pages'),
      },
    });
}

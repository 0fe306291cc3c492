export interface ThumbnailsApi {
  /** An image of another host as a `data:` URL, which Strapi's security policy allows. `null` if there is none to show. */
  'GET /thumbnail': { input: { url: string }; output: { src: string | null } };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends ThumbnailsApi {}
}

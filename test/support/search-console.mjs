import { generateKeyPairSync, randomUUID, verify } from 'node:crypto';
import { startLoopbackServer } from './loopback-server.mjs';

export const ACCOUNT = 'sitemap@sample-project.iam.gserviceaccount.com';
export const PROPERTY = 'sc-domain:example.com';

const SCOPE = 'https://www.googleapis.com/auth/webmasters';
const MAX_ROW_LIMIT = 25_000;

export const newKeyPair = () =>
  generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const crawled = (page, status) => ({
  robotsTxtState: 'ALLOWED',
  indexingState: 'INDEXING_ALLOWED',
  pageFetchState: 'SUCCESSFUL',
  lastCrawlTime: daysAgo(10),
  userCanonical: page,
  ...status,
});

/** What an inspection can say of a page. */
export const VERDICTS = {
  indexed: (page) => ({
    indexStatusResult: crawled(page, {
      verdict: 'PASS',
      coverageState: 'Submitted and indexed',
      googleCanonical: page,
    }),
  }),
  unknown: () => ({
    indexStatusResult: {
      verdict: 'NEUTRAL',
      coverageState: 'URL is unknown to Google',
      robotsTxtState: 'ROBOTS_TXT_STATE_UNSPECIFIED',
      indexingState: 'INDEXING_STATE_UNSPECIFIED',
      pageFetchState: 'PAGE_FETCH_STATE_UNSPECIFIED',
    },
  }),
  passedOver: (page) => ({
    indexStatusResult: crawled(page, {
      verdict: 'NEUTRAL',
      coverageState: 'Crawled - currently not indexed',
    }),
  }),
  copy: (page) => ({
    indexStatusResult: crawled(page, {
      verdict: 'NEUTRAL',
      coverageState: 'Duplicate, Google chose different canonical than user',
      googleCanonical: new URL('/videos', page).href,
    }),
  }),
  badMarkup: (page) => ({
    ...VERDICTS.indexed(page),
    richResultsResult: {
      verdict: 'FAIL',
      detectedItems: [
        {
          richResultType: 'Videos',
          items: [
            { name: 'A video', issues: [{ issueMessage: 'Missing field "uploadDate"', severity: 'ERROR' }] },
          ],
        },
      ],
    },
  }),
};

const failure = (code, message, more) => [code, { error: { code, message, ...more } }];
const legacy = (reason) => ({ errors: [{ domain: 'global', reason }] });
/** Google leaves out an empty list. */
const listed = (name, items) => (items.length > 0 ? { [name]: items } : {});
const constantOf = (name = '') => name.replace(/([a-z])([A-Z])/g, '$1_$2').toUpperCase();
const holds = (property, url) =>
  property.startsWith('sc-domain:')
    ? `.${new URL(url).hostname}`.endsWith(`.${property.slice('sc-domain:'.length)}`)
    : url.startsWith(property);

const freshState = () => ({
  /** Property → permission level. */
  properties: { [PROPERTY]: 'siteFullUser' },
  /** True spells enums as the API's description does, false as its older routes do. */
  spellsConstants: false,
  isApiEnabled: true,
  isOverloaded: false,
  inspectionQuota: 2_000,
  /** May wait, or give a number to fail with that status. */
  verdictOf: VERDICTS.indexed,
  /** Each is `{ page, date, type, clicks, impressions }`. Those of type `web` may have an `appearance`. */
  searches: [],
  sitemapReport: { errors: '0', warnings: '0' },
  submitted: [],
  inspected: [],
  tokens: new Set(),
});

/** A stand-in for Google's token service and the Search Console API. Tests set and read its members. */
export async function startSearchConsole() {
  const { publicKey, privateKey } = newKeyPair();
  const google = freshState();
  const spell = (name) => (google.spellsConstants ? constantOf(name) : name);

  function grantToken({ headers, body }) {
    const form = new URLSearchParams(body);
    const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    if (!isForm || form.get('grant_type') !== 'urn:ietf:params:oauth:grant-type:jwt-bearer')
      return [400, { error: 'unsupported_grant_type' }];
    const refusal = (text) => [400, { error: 'invalid_grant', error_description: text }];
    const [head, claims, signature] = form.get('assertion').split('.');
    const [{ alg }, { iss, scope, aud, iat, exp }] = [head, claims].map((part) =>
      JSON.parse(Buffer.from(part, 'base64url')),
    );
    const isSigned = verify(
      'sha256',
      Buffer.from(`${head}.${claims}`),
      publicKey,
      Buffer.from(signature, 'base64url'),
    );
    if (alg !== 'RS256' || !isSigned) return refusal('Invalid JWT Signature.');
    if (iss !== ACCOUNT || aud !== google.key.token_uri || scope !== SCOPE)
      return refusal('Invalid JWT claims.');
    if (!(Math.abs(iat - Date.now() / 1_000) < 300 && exp > iat && exp - iat <= 3_600))
      return refusal('Invalid JWT: Token must be a short-lived token. Check your iat and exp values.');
    const token = randomUUID();
    google.tokens.add(token);
    return [200, { access_token: token, expires_in: 3_599, token_type: 'Bearer' }];
  }

  async function inspect({ siteUrl, inspectionUrl }) {
    if (!google.properties[siteUrl] || !holds(siteUrl, inspectionUrl))
      return failure(403, 'You do not own this site, or the inspected URL is not part of this property.', {
        status: 'PERMISSION_DENIED',
      });
    if (google.inspected.length >= google.inspectionQuota)
      return failure(429, `Quota exceeded for ${siteUrl}.`, { status: 'RESOURCE_EXHAUSTED' });
    google.inspected.push(inspectionUrl);
    const result = await google.verdictOf(inspectionUrl);
    if (typeof result === 'number') return failure(result, 'The inspection failed.');
    const inspectionResultLink = `https://search.google.com/search-console/inspect?resource_id=${siteUrl}`;
    return [200, { inspectionResult: { inspectionResultLink, ...result } }];
  }

  function query({
    startDate,
    endDate,
    type = 'web',
    dimensions,
    dimensionFilterGroups = [],
    rowLimit = 1_000,
    startRow = 0,
  }) {
    if (google.isOverloaded)
      return failure(403, 'Search Analytics load quota exceeded.', legacy('quotaExceeded'));
    if (rowLimit > MAX_ROW_LIMIT || !(startDate <= endDate))
      return failure(400, 'Invalid value.', legacy('invalid'));
    const appearance = dimensionFilterGroups
      .flatMap(({ filters }) => filters)
      .find(({ dimension }) => constantOf(dimension) === 'SEARCH_APPEARANCE')?.expression;
    const groups = new Map();
    for (const search of google.searches) {
      if (search.type !== type.toLowerCase() || search.date < startDate || search.date > endDate) continue;
      if (appearance && search.appearance !== appearance) continue;
      const keys = dimensions.map((dimension) => search[dimension.toLowerCase()]);
      const { clicks = 0, impressions = 0 } = groups.get(keys.join()) ?? {};
      groups.set(keys.join(), {
        keys,
        clicks: clicks + search.clicks,
        impressions: impressions + search.impressions,
      });
    }
    const rows = [...groups.values()]
      .sort((a, b) => b.clicks - a.clicks)
      .slice(startRow, startRow + rowLimit)
      .map((row) => ({ ...row, ctr: row.clicks / row.impressions, position: 7.5 }));
    return [200, { ...listed('rows', rows), responseAggregationType: spell('byPage') }];
  }

  function sitemap(method, property, path) {
    if (method === 'PUT') {
      if (google.properties[property] === 'siteRestrictedUser')
        return failure(403, 'Insufficient permission.', legacy('forbidden'));
      if (!holds(property, path))
        return failure(400, `Could not process sitemap '${path}'`, legacy('invalidParameter'));
      google.submitted.push(path);
      return [204];
    }
    if (!google.submitted.includes(path))
      return failure(404, `'${path}' is not a known sitemap.`, legacy('notFound'));
    const { videos, ...report } = google.sitemapReport;
    const contents = videos ? ['web', 'video'].map((type) => ({ type: spell(type), submitted: videos })) : [];
    const isPending = !report.lastDownloaded;
    return [
      200,
      {
        path,
        type: spell('sitemap'),
        isSitemapsIndex: true,
        isPending,
        ...report,
        ...listed('contents', contents),
      },
    ];
  }

  function answer(request) {
    const { method, url, headers, body } = request;
    if (`${method} ${url}` === 'POST /token') return grantToken(request);
    if (!google.tokens.has(headers.authorization?.replace('Bearer ', '')))
      return failure(401, 'Request had invalid authentication credentials.', { status: 'UNAUTHENTICATED' });
    if (!google.isApiEnabled)
      return failure(
        403,
        'Google Search Console API has not been used in project 1 before or it is disabled.',
        {
          status: 'PERMISSION_DENIED',
          details: [{ reason: 'SERVICE_DISABLED' }],
        },
      );
    if (`${method} ${url}` === 'POST /v1/urlInspection/index:inspect') return inspect(JSON.parse(body));
    if (`${method} ${url}` === 'GET /webmasters/v3/sites') {
      const sites = Object.entries(google.properties).map(([siteUrl, level]) => ({
        siteUrl,
        permissionLevel: spell(level),
      }));
      return [200, listed('siteEntry', sites)];
    }
    const match = /^\/webmasters\/v3\/sites\/([^/:]+)\/(?:searchAnalytics\/query|sitemaps\/([^/:]+))$/.exec(
      url,
    );
    if (!match) return failure(404, 'Not found.');
    const [property, path] = match.slice(1).map((part) => part && decodeURIComponent(part));
    if (!google.properties[property])
      return failure(
        403,
        `User does not have sufficient permission for site '${property}'.`,
        legacy('forbidden'),
      );
    return path ? sitemap(method, property, path) : query(JSON.parse(body));
  }

  const server = await startLoopbackServer(async (request, response) => {
    const [status, body] = await answer(request);
    request.answer = { status, body };
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const key = {
    type: 'service_account',
    project_id: 'sample-project',
    client_email: ACCOUNT,
    private_key: privateKey,
    token_uri: `${server.url}/token`,
  };
  return Object.assign(google, server, {
    key,
    /** The plugin's config that leads here. It lacks the key. */
    config: { apiEndpoints: { searchConsole: server.url }, allowHosts: [server.host] },
    reset() {
      Object.assign(google, freshState());
      server.requests.length = 0;
    },
  });
}

export const dayAgo = (days) => daysAgo(days).slice(0, 10);

/** A member of the stand-in's `searches`: by default in the Videos tab, five days ago. */
export const search = (page, impressions, clicks, more) => ({
  page,
  impressions,
  clicks,
  type: 'video',
  date: dayAgo(5),
  ...more,
});

/** Makes the listed pages a month old, so that Google's verdicts on them become findings. */
export async function agePages({ strapi }) {
  const time = Date.parse(daysAgo(30));
  await strapi.db.getConnection('video_sitemap_google_pages').update({ published_at: time });
  await strapi.db.getConnection('video_sitemap_entries').whereNotNull('file').update({ lastmod: time });
}

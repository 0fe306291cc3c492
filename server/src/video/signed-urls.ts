/** Parameters that exist only in links that expire: S3, Google Cloud Storage and Alibaba OSS. */
const SIGNED_EXPIRY = /^x-(?:amz|goog|oss)-expires$/;
/** These count only beside a signature: CloudFront, Azure, Bunny, nginx and their like. */
const EXPIRY =
  /^(?:expires?|expires?_?at|expiry|expiration(?:timestamp)?|exp|e|se|oe|policy|valid_?(?:to|until))$/;
const SIGNATURE = /^(?:signature|sig|token|hmac|hash|md5|st|oh|key-pair-id)$/;
/** Akamai and others pack the expiry and the signature into one value. */
const PACKED_TOKEN = /(?:^|[~/=])exp=\d+~.*hmac=/;
/** Bunny's token, in the query or as a folder of the path. */
const BUNNY_TOKEN = /[/?&]bcdn_token=/;
/** ImageKit's expiry, unless it is the one that stands for never. */
const IMAGEKIT_EXPIRY = /[?&]ik-t=(?!9{10})\d/;
/** Airtable's attachments last for hours, with their expiry in the path. */
const EXPIRING_HOST = '.airtableusercontent.com';
const JWT = /eyJ[\w-]+\.([\w-]+)\.[\w-]+/g;

function hasExpiryClaim(payload: string): boolean {
  return /"exp"\s*:/.test(Buffer.from(payload, 'base64url').toString());
}

/** Whether an address is signed with an expiry, in its query or in a JWT. */
export function isExpiring(url: URL): boolean {
  const { href } = url;
  if (url.hostname.endsWith(EXPIRING_HOST)) return true;
  if (href.includes('eyJ') && [...href.matchAll(JWT)].some((jwt) => hasExpiryClaim(jwt[1] ?? ''))) {
    return true;
  }
  if (!href.includes('=')) return false;
  if (BUNNY_TOKEN.test(href) || IMAGEKIT_EXPIRY.test(href)) return true;
  const names = [...url.searchParams.keys()].map((name) => name.toLowerCase());
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  return (
    has(SIGNED_EXPIRY) ||
    (has(EXPIRY) && has(SIGNATURE)) ||
    [url.pathname, ...url.searchParams.values()].some((value) => PACKED_TOKEN.test(value))
  );
}

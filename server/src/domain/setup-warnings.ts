import { BlockList, isIP } from 'node:net';

import { LIMITS } from '../contracts/limits';
import type { SetupWarning } from '../contracts/sitemap';
import type { Sites } from './sites';

const LOCAL_NETWORKS = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::/127',
  'fc00::/7',
  'fe80::/10',
];

const familyOf = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4');

const localNetworks = new BlockList();
for (const network of LOCAL_NETWORKS) {
  const [address = '', prefix] = network.split('/');
  localNetworks.addSubnet(address, Number(prefix), familyOf(address));
}

function isLocal(url: string): boolean {
  const host = new URL(url).hostname.replace(/[[\]]/g, '');
  if (isIP(host)) return localNetworks.check(host, familyOf(host));
  return !host.includes('.') || /\.(?:localhost|local|internal)$/.test(host);
}

/** What is wrong with the set-up as a whole. `fileCounts` is by host. */
export function setupWarnings(sites: Sites, fileCounts: Map<string, number>): SetupWarning[] {
  const warnings: SetupWarning[] = [];
  for (const url of new Set(sites.hosts.map(({ sitemapUrl }) => sitemapUrl))) {
    if (!isLocal(url)) continue;
    const message = `The index sends crawlers to ${url}, which they cannot reach. Set sitemapUrl, or Strapi's server.url, to the public address.`;
    warnings.push({ code: 'sitemap-url-local', message, values: { url } });
  }
  if (isLocal(sites.mediaUrl)) {
    const message = `Media Library files stored on this server are listed below ${sites.mediaUrl}, which crawlers cannot reach. Set mediaUrl, or Strapi's server.url, to the public address.`;
    warnings.push({ code: 'media-url-local', message, values: { url: sites.mediaUrl } });
  }
  for (const [host, count] of fileCounts) {
    if (count < LIMITS.filesPerIndex) continue;
    const message = `The index of ${host} lists the 50,000 files that it may, so files now hold more than videosPerFile. Raise videosPerFile, then repack.`;
    warnings.push({ code: 'index-full', message, values: { host } });
  }
  return warnings;
}

import type { VideoField } from '../../contracts/video';
import { classifyAddress } from '../classify';
import type { Classified } from '../classify';
import type { ProviderVideo } from '../providers/recognize';
import { withoutFragment } from '../addresses';
import { excerpt } from '../../platform/text';
import { checkFormat, typedAddress, urlOrUpload } from './given-address';
import type { GivenAddress } from './given-address';
import { providerPlayer, unknownPlayer } from './player';
import type { Subject } from './subject';

/** Each fault is an error where nothing else plays the video, and this warning where something does. */
const WARNING_OF = {
  'video-invalid': 'url-dropped',
  'video-invalid.type': 'url-dropped',
  'video-invalid.provider': 'url-dropped',
  'video-invalid.service': 'url-dropped',
  'video-invalid.host': 'url-dropped',
  'video-invalid.page': 'url-dropped',
  'video-invalid.id': 'url-dropped',
  'video-invalid.review': 'url-dropped',
  'video-is-page': 'url-dropped.page',
  'url-expiring': 'url-dropped.expiring',
  'url-expiring.private': 'url-dropped.expiring',
} as const;

interface Faulty extends Pick<GivenAddress, 'field' | 'typed'> {
  fault: keyof typeof WARNING_OF;
  provider?: string;
}

interface Usable {
  field: VideoField;
  url: URL;
  /** What it will be listed as, whichever field it was given in. */
  role: 'file' | 'player';
  known: ProviderVideo | null;
}

export interface Playback {
  contentUrl: string | null;
  playerUrl: string | null;
  /** The video at a known provider, which may have a thumbnail for it. */
  hosting: ProviderVideo | null;
}

function roleOf(field: VideoField, address: Classified): Usable['role'] {
  const given = field === 'playerUrl' ? 'player' : 'file';
  if (address.kind !== 'provider') return address.kind === 'file' ? 'file' : given;
  const { form, file, player } = address.video;
  if (form === 'file') return player ? given : 'file';
  return file ? 'file' : 'player';
}

function examine({ sites }: Subject, given: GivenAddress, page: string | null): Usable | Faulty {
  const { field, typed, url, expiry, media } = given;
  if (expiry) return { field, typed, fault: expiry };
  if (!url) return { field, typed, fault: 'video-invalid' };
  if (withoutFragment(url) === page) return { field, typed, fault: 'video-is-page' };
  const address = classifyAddress(url, sites.embedHosts, media?.mime);
  if (address.kind === 'no-video')
    return { field, typed, fault: `video-invalid.${address.cause}`, provider: address.provider };
  const role = roleOf(field, address);
  if (role === 'file' && address.kind === 'unknown' && address.isPage)
    return { field, typed, fault: 'video-invalid.type' };
  return { field, url, role, known: address.kind === 'provider' ? address.video : null };
}

function fileOf(subject: Subject, { field, url, known }: Usable): string {
  checkFormat(subject, field, url);
  if (!known?.file) return url.href;
  const kind = field === 'playerUrl' ? 'player-not-embeddable.file' : 'player-rewritten.file';
  subject.report(kind, field, { provider: known.provider.name, url: known.file });
  return known.file;
}

function playerOf(subject: Subject, { field, url, known }: Usable, hasFile: boolean): string | null {
  return known ? providerPlayer(subject, field, known, hasFile) : unknownPlayer(subject, field, url);
}

/** Of two addresses in one role, the one in the right field is listed. */
function checkDisplaced(subject: Subject, displaced: Usable, listed: Usable): void {
  const { field, role, known, url } = displaced;
  if (role === 'file' && url.href !== listed.url.href) subject.report('url-dropped.file', field);
  if (role === 'file' || !known) return;
  const isSameVideo = known.id !== null && known.id === listed.known?.id;
  subject.report(isSameVideo ? 'player-rewritten' : 'url-dropped.provider', field, {
    provider: known.provider.name,
    url: listed.known?.player ?? listed.url.href,
  });
}

/** The file and the player, of which a video needs one. */
export function playbackRule(subject: Subject, page: string | null, isFileSecret = false): Playback {
  const { report } = subject;
  const examined = [urlOrUpload(subject, 'contentUrl', 'file'), typedAddress(subject, 'playerUrl')].flatMap(
    (given) => (given ? examine(subject, given, page) : []),
  );
  const usable = examined.filter((address) => 'url' in address);

  if (examined.length === 0) report('video-missing', 'contentUrl');
  for (const address of examined) {
    if ('url' in address) continue;
    const { fault, field, typed, provider } = address;
    const values = { value: excerpt(typed), ...(provider && { provider }) };
    report(usable.length > 0 ? WARNING_OF[fault] : fault, field, values);
  }

  const file = usable.find(({ role }) => role === 'file');
  const player = usable.findLast(({ role }) => role === 'player');
  const displaced = usable.find((address) => address !== file && address !== player);
  const listed = file ?? player;
  if (displaced && listed) checkDisplaced(subject, displaced, listed);

  // A provider's thumbnail holds the video's id, from which anyone can make the URL of its file.
  const hosts = [player?.known, isFileSecret ? null : file?.known];
  return {
    contentUrl: file ? fileOf(subject, file) : null,
    playerUrl: player ? playerOf(subject, player, file !== undefined) : null,
    hosting: hosts.find((known) => known?.thumbnail) ?? hosts.find(Boolean) ?? null,
  };
}

import type { Attributes } from '../embeds/html';

/** The named groups of a form's pattern, and the `origin` and `href` of the address. */
export type Parts = Record<string, string | undefined>;

/** What a player may need to know of the site that shows it. */
export interface PlayerSite {
  hostname: string;
  dailymotionPlayer: string | null;
}

interface VideoAddresses {
  /** `null` where no player can be made of the address alone. */
  player: ((parts: Parts) => string) | null;
  /** The video's file, where a page has one and no player. */
  file?: (parts: Parts) => string;
  thumbnail?: ((parts: Parts) => string) | null;
  /** The parameter, or after `#` the fragment, that starts the player at the second `{t}`. */
  startTime?: string | null;
}

/** Why a link that is meant for one video cannot be listed: its id is not whole, or it is for reviewers alone. */
export type LinkFault = 'id' | 'review';

interface FormOptions extends Partial<VideoAddresses> {
  fault?: LinkFault;
  onAnyHost?: true;
  /** The provider gives photos or documents the same kind of address. */
  isAmbiguous?: true;
}

/** One shape of a provider's addresses. Its options win over the provider's. */
export interface Form extends FormOptions {
  kind: 'page' | 'embed' | 'file' | 'other';
  /**
   * Of the address without its scheme and `www.`, such as `vimeo.com/1?h=2`. The group `id` names the video,
   * within the group `account` where ids are not unique across the provider.
   * It is also tried in any letter case. Anchor it, so that its time is linear.
   */
  pattern: RegExp;
}

export interface Oembed {
  /** `{origin}` stands for that of the video. */
  endpoint: string;
  /** The form of a video's address that the endpoint is sure to know. By default, the address as given. */
  address?: (parts: Parts) => string;
  /** Further parameters of the request. */
  parameters?: (parts: Parts) => Parts;
  /** Whether the answer has a thumbnail that lasts, and that the address does not give already. */
  givesThumbnail: boolean;
  hasHtmlDescription?: true;
}

export interface Provider extends VideoAddresses {
  /** As in `oembedEndpoints`, in shortcodes, and in the names of elements and attributes. */
  key: string;
  /** Other words by which these name it. */
  aliases?: string[];
  name: string;
  /** Each with its subdomains. What fits no form there, and is no video file, is no video. */
  domains: string[];
  /** The first that fits counts. */
  forms: Form[];
  /** The shape of a video's id, where the id alone makes a player. */
  bareId?: RegExp;
  /** The length of every id, so that one that is cut short, or has a word stuck to it, is noticed. */
  idLength?: number;
  /** Fits the path of a link to an upright video, such as a Short. */
  upright?: RegExp;
  /** Gives the address that the provider's own web component or placeholder stands for. */
  element?: (tag: string, attributes: Attributes) => string | false | undefined;
  /** Finds the parts of a video in the text of a script. */
  script?: RegExp;
  /** Completes a player's address for a site. `null` if a setting is missing. */
  forSite?: (player: URL, site: PlayerSite) => string | null;
  /** What stands between the start time and the player's other options, where that is not `&`. */
  optionSeparator?: string;
  oembed?: Oembed;
  /** The tests run every one. */
  samples: {
    /** By player, the pages, files and embed codes that lead to it. */
    players: Record<string, string[]>;
    /** Players that stay as typed. */
    embeds?: string[];
    files?: string[];
    /** Pages of a video from which no player can be made. */
    withoutPlayer?: string[];
    /** Addresses and embed codes that are no video. */
    others: string[];
  };
}

const formOf =
  (kind: Form['kind']) =>
  (pattern: RegExp, options: FormOptions = {}): Form => ({ kind, pattern, ...options });

/** A watch page, or anything else that names a video and cannot be embedded as it is. */
export const page = formOf('page');
export const embed = formOf('embed');
export const file = formOf('file');
/** What a later form, or the file's extension, would take for a video. */
export const other = formOf('other');

export const NO_PLAYER = { player: null, thumbnail: null } as const;

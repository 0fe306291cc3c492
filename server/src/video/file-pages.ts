/** Pages that show or describe a file, most of them under the file's own name. Each is tried after the scheme. */
const PAGES = [
  // MediaWiki, where `File:` has another name in each language.
  /[^?#]*\/wiki\/[^/?#:]+(?::|%3a)[^/?#]+\.\w{2,4}(?:[?#]|$)/,
  /[^?#]*\?(?:[^#]*&)?title=[^/&#:=]+(?::|%3a)[^/&#]+\.\w{2,4}(?:[&#]|$)/,
  /[^#]*#\/media\/[^/:]+:/,
  /(?:www\.)?archive\.org\/details\//,
  // With `id_` or `im_` after the time, it is the file itself.
  /web\.archive\.org\/web\/\d+\//,
  // GitHub, Hugging Face, GitLab, Bitbucket, and Gitea with its forks.
  /(?:(?:www\.)?github\.com|huggingface\.co(?:\/datasets|\/spaces)?)\/[^/]+\/[^/]+\/blob\//,
  /[^?#]*\/-\/blob\//,
  /bitbucket\.org\/[^/]+\/[^/]+\/src\//,
  /[^/]+\/[^/]+\/[^/]+\/src\/(?:branch|commit|tag)\//,
  /(?:www\.)?mediafire\.com\/(?:file|view)\//,
];
const ANY_PAGE = new RegExp(`^https?://(?:${PAGES.map(({ source }) => source).join('|')})`, 'i');
/** These ask such a page for the file, or for its player. */
const NO_PAGE = /[?&](?:raw=(?:true|1)|embedplayer=)/;

export const isPageAboutFile = ({ href }: URL): boolean => ANY_PAGE.test(href) && !NO_PAGE.test(href);

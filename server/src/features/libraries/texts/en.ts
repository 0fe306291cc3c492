export const en = {
  // A library is not saved.
  'name-invalid': 'A name is one line of 1 to {limit} characters.',
  'libraries-many': 'There can be {limit} channels and feeds at most.',
  'name-taken': 'Another channel or feed has this name.',
  'secret-unsavable':
    'A key cannot be saved here, because admin.secrets.encryptionKey is not set. Put it in config/plugins, as credentials.libraries under this name.',
  'forbidden.videos':
    'Your role may not {action, select, read {read} create {create} update {update} other {publish}} every video in the locale {locale}. A channel or feed can change any video, so setting one up or syncing it needs that right.',
  'forbidden.videos.field':
    'Your role may not {action, select, read {read} other {set}} “{field}” in every video in the locale {locale}. A channel or feed can change any video, so setting one up or syncing it needs that right.',

  // A whole run fails.
  'library-unknown': 'There is no channel or feed “{name}”. The channels and feeds are: {choices}.',
  'address-invalid.youtube':
    'This is not a YouTube channel or playlist. Paste its link, such as https://www.youtube.com/@name.',
  'address-invalid.bunny': 'This is not the id of a Bunny Stream library, which is a number.',
  'address-invalid.cloudflare': 'This is not the id of a Cloudflare account.',
  'address-invalid.feed': 'This is not a URL. Paste the feed’s link, starting with https://.',
  'secret-missing':
    '{provider} needs a key, and none is saved for this channel. Enter it in Channels and feeds, or under credentials in config/plugins.',
  'secret-unreadable':
    'The saved key cannot be read, because Strapi’s encryption key has changed or is gone. Enter the key again.',
  'secret-invalid': 'The key holds spaces or characters that no key has. Copy it again.',
  'secret-invalid.mux': 'Mux’s key has two parts. Write the token’s id, a colon, and its secret.',
  'secret-other-provider':
    'The key that config/plugins has under this name belongs to another provider, and is not sent to {provider}. Choose another name, or change the key.',
  'secret-refused':
    '{provider} refused the key (HTTP {status}). It may be mistyped, revoked, or lack the right to read videos. Enter a new one.',
  'quota-spent':
    'The key’s daily quota at {provider} is spent. Syncing continues when it is renewed, at midnight Pacific time.',
  'rate-limited': '{host} asks for a pause (HTTP 429: too many requests). Syncing continues after it.',
  'not-found': '{host} knows no such channel, playlist, library or feed. Check the URL or the id.',
  'channel-unresolved':
    'The channel’s id could not be read from its page. Paste the link that holds /channel/UC…, or enter a key.',
  'host-refused': '{host} is on a private network. To reach it, add it to allowHosts in config/plugins.',
  unreachable: '{host} could not be reached, or did not answer in time.',
  redirected: '{host} answered with a redirect, which is not followed, so that the key goes nowhere else.',
  'bad-status': '{host} answered with an error (HTTP {status}).',
  'reply-unreadable': '{host} answered with something other than the JSON list of videos that was expected.',
  'reply-large': '{host} answered with more than {limit} MiB.',
  'cut-short': '{provider} stopped listing videos before the end.',
  'library-large': 'This channel or feed holds more than {limit, number} videos. Follow smaller parts of it.',
  'feed-unreadable': 'The feed cannot be read. {cause}',
  'run-failed': 'The run ended early: {cause}. The next one continues from there.',

  // Of the whole library.
  'newest-only':
    'Without a key, YouTube gives only the newest 15 videos, without their durations, and none is ever withdrawn. Enter a key to follow them all.',
  'listing-empty': 'The listing holds no video, so nothing is withdrawn.',
  'listing-incomplete':
    'The listing changed while it was read, or lacks some videos, so nothing is withdrawn this time.',
  'withdrawals-held':
    '{count} of {total} videos would be withdrawn, which is more than a fifth, so none is. Check the videos at the provider, then confirm in the panel, or with sync --allow-withdrawals {count}.',
  'title-as-description':
    '{count, plural, one {# new video has} other {# new videos have}} no description, so the title stands in. Write descriptions for search engines.',

  // Of one video.
  'video-unreadable':
    '{provider} does not say which video this is, or whether it is public. It is left as it is.',
  'other-library': 'The channel or feed “{name}” follows this video already.',
  'same-video': 'This is the same video as another one of this channel or feed, and is skipped.',
  'unavailable.gone': 'The video is deleted or private, or has left the channel or feed.',
  'unavailable.private': 'The video is private.',
  'unavailable.unlisted': 'The video is unlisted.',
  'unavailable.not-embeddable': 'The video may not be embedded.',
  'unavailable.signed': 'The video plays only from signed URLs, which search engines cannot use.',
  'unavailable.archived': 'The video is archived.',
  'unavailable.failed': 'The provider could not process the video.',
  'unavailable.unfinished': 'The video is still being uploaded or processed.',
};

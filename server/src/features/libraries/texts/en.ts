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
    'This is not a YouTube channel or playlist. Paste its URL, such as https://www.youtube.com/@name.',
  'address-invalid.bunny': 'This is not the ID of a Bunny Stream video library, which is a number.',
  'address-invalid.cloudflare': 'This is not the ID of a Cloudflare account.',
  'address-invalid.wistia': 'This is not a Wistia folder. Open the folder at Wistia, and paste its URL.',
  'address-invalid.feed': 'This is not a URL. Paste the feed’s URL, starting with https://.',
  'secret-missing':
    '{provider} needs a key, and none is saved for these videos. Enter it in Channels and feeds, or under credentials in config/plugins.',
  'secret-other-address':
    'The saved key was entered for another URL. Enter the key again to use it with this one. To do without a key, remove the channel and add it again.',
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
  'not-found': '{host} knows no such channel, playlist, folder, video library or feed. Check the URL or ID.',
  'feed-missing':
    'YouTube did not send the feed (HTTP {status}). This often passes by itself. If it lasts, make sure that the channel or playlist is public, or enter a key.',
  'channel-unresolved':
    'The channel’s ID could not be read from its page. Paste the URL that holds /channel/UC…, or enter a key.',
  'host-refused': '{host} is on a private network. To reach it, add it to allowHosts in config/plugins.',
  unreachable: '{host} could not be reached, or did not answer in time.',
  redirected: '{host} answered with a redirect, which is not followed, so that the key goes nowhere else.',
  'bad-status': '{host} answered with an error (HTTP {status}).',
  'reply-unreadable': '{host} answered with something other than the JSON list of videos that was expected.',
  'reply-large': '{host} answered with more than {limit} MiB.',
  'cut-short': '{provider} stopped listing the videos before their end.',
  'library-large':
    'There are more than {limit, number} videos. Follow smaller parts, such as playlists or folders.',
  'feed-unreadable': 'The feed cannot be read. {cause}',
  'run-failed': 'The sync ended early: {cause}. The next one continues from there.',

  // Of the whole library.
  'newest-only':
    'Without a key, YouTube gives only the newest 15 videos, without their durations, and does not tell when one becomes unlisted. Enter a key to follow them all.',
  'first-only':
    'Without a key, YouTube gives only the first 15 videos of a playlist, without their durations. Videos that are added at its end never come. Enter a key to follow them all.',
  'oembed-refused':
    'YouTube refuses to say whether the older videos are still public, so they stay as they are. Enter a key if this lasts.',
  'thumbnails-blocked':
    'Bunny refuses the thumbnails to search engines (HTTP 403), so they cannot show these videos. In the video library’s security settings at Bunny, turn off “Block Direct URL File Access”.',
  'passwords-unread':
    'Wistia has not told whether {count, plural, one {# video has} other {# videos have}} a password. {count, plural, one {It waits} other {They wait}} for the next sync.',
  'listing-empty': 'The provider lists no video.',
  'listing-incomplete':
    'The list changed while it was read, or lacks some videos, so no video is withdrawn this time for being missing.',
  'missing-unasked':
    '{count, plural, one {# video is} other {# videos are}} missing from the list, and the provider could not be asked why. The next sync asks again.',
  'withdrawals-held':
    '{count} of {total} videos are missing at the provider. That is more than a fifth, so they stay published. Check the URL and the key, then confirm in Channels and feeds, or with sync --allow-withdrawals {count}.',
  'title-as-description':
    '{count, plural, one {# new video has} other {# new videos have}} no description, so the title stands in. Write descriptions for search engines.',

  // Of one video.
  'video-unreadable':
    '{provider} does not say which video this is, or whether it is public. It is left as it is.',
  'other-library': 'The channel or feed “{name}” follows this video already.',
  'same-video': 'This is the same video as another one in the list, and is skipped.',
  'slug-taken': 'Another video has the slug “{value}”, so this one gets a slug from its title.',
  unreviewed:
    'The video is back, but has changed since it was last published. Review and publish it in the Content Manager.',
  'unavailable.gone': 'The video is deleted or private, or has left the channel, playlist or folder.',
  'unavailable.private': 'The video is private.',
  'unavailable.password': 'The video is private: it asks for a password.',
  'unavailable.unlisted': 'The video is unlisted.',
  'unavailable.not-embeddable': 'The video may not be embedded.',
  'unavailable.age-restricted': 'The video is age-restricted, so it plays only on YouTube.',
  'unavailable.signed': 'The video plays only from signed URLs, which search engines cannot use.',
  'unavailable.archived': 'The video is archived.',
  'unavailable.failed': 'The provider could not process the video.',
  'unavailable.unplayable': 'The provider says that the video is unavailable, or cannot be played.',
  'unavailable.audio-only': 'This is audio only, and no video.',
  'unavailable.test': 'This is a test video, which has a watermark and is deleted after a day.',
  'unavailable.double':
    'The feed has brought this video twice. The other copy stays published, and you can delete this one.',
  'unavailable.unfinished': 'The video is still being uploaded or processed.',
};

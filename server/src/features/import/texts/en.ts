export const en = {
  // A whole file is refused.
  'file-missing': 'The file {path} cannot be opened ({cause}). Check its path.',
  'file-empty': 'The file is empty. Save or download it again.',
  'file-large':
    'The file holds more than {limit, number} MiB once unzipped. Split it, and give each part by itself.',
  'file-large.workbook':
    'The workbook holds more than {limit, number} MiB once unzipped. Save the sheet as “CSV UTF-8”, and import that file.',
  'file-cells':
    'The workbook spans more than {limit, number} cells. Delete what lies far from the table, or save the sheet as “CSV UTF-8”, and import that file.',
  'file-damaged':
    'The workbook or archive is cut short or damaged. Open it in a spreadsheet, and save it again as .xlsx or “CSV UTF-8”.',
  'file-rows': 'The file holds more than {limit, number} rows. Split it, and give each part by itself.',
  'file-nesting':
    'Line {line} nests elements more than {limit, number} deep, which no sitemap, feed or export does. Check that this is the right file.',
  'file-entry-large':
    'The entry that starts at line {line} is too large. Look there for a quote or a tag that is not closed.',
  'file-entry-large.row': 'Row {line} is too large. Look there for a quote that is not closed.',
  'file-cut': 'The file is cut short: it ends in the middle of its content. Download or save it again.',
  'file-cut.quote':
    'The file is cut short, or a quote in row {line} is never closed. Save it again, or close the quote.',
  'file-cut.row':
    'The file seems cut short: its last row, row {line}, has {cells} of {columns} cells. Save it again or, if it is whole, end it with a line break.',
  'file-gzip': 'The gzipped file is cut short or damaged. Download it again.',
  'file-encoding':
    'The file’s bytes are not {encoding} text. Save it as UTF-8 (“CSV UTF-8” in Excel), or name its encoding with the encoding option: windows-1252 for Excel’s plain CSV, utf-16le for its Unicode text.',
  'file-malformed': 'The XML is not well formed at line {line}: {cause}. Fix that line, and try again.',
  'file-malformed.json': 'The JSON is not well formed at line {line}: {cause}. Fix that line, and try again.',
  'file-entities':
    'The file declares entities of its own, which are never expanded. Write their text in place, and remove the DOCTYPE.',
  'file-workbook':
    'This is a zip archive, or a workbook that is locked or of another kind (.xls, .ods). Save the sheet as .xlsx or “CSV UTF-8”, or unpack the archive, and import that file.',
  'file-index': 'This is a sitemap index, which only lists other files. Download those, and import each one.',
  'file-html':
    'This is an HTML page, perhaps an error or login page. Download the sitemap or the feed itself, and give that.',
  'file-other': 'This is a file of another kind ({kind}). Give a video sitemap, a feed, CSV, .xlsx or JSON.',
  'file-no-videos':
    'This sitemap or feed holds no video. Import the one that has video:video, media:content or video enclosures. From WordPress, import the file of Tools → Export.',
  'file-no-videos.json':
    'This JSON holds no video. Import yt-dlp’s output, a provider’s reply, or a list of objects with keys such as title, pageUrl and playerUrl.',
  'file-no-videos.wordpress':
    'No post of this WordPress export shows a video, in its text or in a custom field. Export the post type that has the videos, or import the site’s video sitemap.',
  'file-no-header.workbook':
    'No sheet of the workbook has a known header. Start the table with a row of column names, such as Title, Page URL, Player URL.',
  'file-no-header':
    'This is neither XML, JSON nor a table with a known header. Remove what stands before XML or JSON. Start the table with a row of column names, such as title, pageUrl, contentUrl, separated by commas, semicolons or tabs.',
  'address-private': 'The URL is on a private network. To read it, name its host in allowHosts.',
  'address-silent': 'The URL gave no answer. Check it, or try again later.',
  'address-status': 'The URL answered with the status {status}. Check that it is right, and open to all.',
  'option-invalid': 'The option {option} cannot be “{value}”. Use {choices}.',
  'option-unknown': 'There is no option “{option}”. The options are {choices}.',

  // One video is not imported.
  'row-wide':
    'The row has {cells} cells, and the header {columns}. Put quotes around a value that holds the separator.',
  'row-quote': 'A quote is not closed, so {lines} lines read as this one row. Close or remove the quote.',
  'row-large': 'The video’s values hold more than {limit, number} characters. Shorten them.',
  'row-no-video':
    'The row is not a video: it needs a file or a player, or else a title with a page. Complete or remove it.',
  'row-not-ours':
    'No video has this documentId or slug, and a new one needs a file or a player, or else a title with a page.',
  'row-deleted':
    'The video has been deleted since the export, and is not made again. To make it again, empty its exportRevision cell.',
  'date-ambiguous':
    '{field} “{value}” can be read in more than one way. Set the date order (dateOrder: dmy, mdy or ymd), or write it as 2026-12-31.',
  'date-unreadable': '{field} “{value}” is not a date. Write it as 2026-12-31 or 2026-12-31 18:30.',
  'date-order': '{field} “{value}” is not a date in the order {order}. Check the value and the date order.',
  'number-ambiguous':
    '{field} “{value}” may have decimals or thousands. Set the decimal mark (decimalMark: point or comma), or write it without a separator.',
  'flag-unreadable': '{field} “{value}” is neither yes nor no. Write one of the two.',
  'rule-unreadable': '{field} “{value}” is neither allow nor deny. Write one of the two.',
  'locale-unknown': 'The locale “{value}” does not exist. Add it in Strapi’s settings, or use {choices}.',

  // Warnings.
  'column-unknown':
    'The column “{name}” is not known, and is ignored. To import it, rename it after a field.',
  'column-repeated': 'The column “{name}” gives the same field as another one, and is ignored.',
  'column-unnamed': 'Column {number} has values but no name, and is ignored.',
  'key-unreadable':
    'The key “{name}” holds a structure that cannot be read, here and perhaps further on, and is left out there. Give it a plain value.',
  'html-removed': '{field} holds HTML, here and perhaps further on. It is imported as plain text.',
  'upload-path':
    'Uploads such as “{value}” are taken for files of this Strapi. If the reply is from another one, put that one’s URL before each path.',
  'posts-no-video':
    '{count, plural, one {# WordPress post shows no video, and is} other {# WordPress posts show no video, and are}} skipped. This is the first.',
  'sheet-ignored': 'Only the sheet “{read}” is read. To import “{name}”, save it as a file of its own.',
  'table-empty': 'The table has a header but no rows.',
  'tag-unknown': 'The tag “{name}” is not known, and is ignored throughout the file.',
  'item-no-video': 'This item has no video file or player, and is skipped.',
  'item-torrent':
    'This item offers its video only as a torrent, which no search engine reads. It is skipped.',
  'hreflang-unknown':
    'The page’s language, “{value}”, is none of this site’s locales, so the video is imported as {locale}.',
  ampersand: 'An “&” that starts no known entity is kept as typed. Check the value.',
  'allowed-nowhere': 'The video is allowed nowhere, so it is imported as excluded from the sitemap.',
  'value-dropped': '{field} “{value}” cannot be read, and is left out. Write it like {example}.',
  'duration-ambiguous':
    '{field} “{value}” is ambiguous, and is left out: a spreadsheet makes hours of {typed}. For minutes and seconds, write {seconds}.',
  'empty-kept': '{field} is empty in the file, and keeps its value. To remove that, edit the video.',
  'shared-kept':
    '{field} is the same in all locales, and row {first} has changed it. Write the same value in both rows.',
  'captions-unknown':
    'The captions “{value}” are not in the Media Library, so the video’s captions are left as they are. Upload the file, and choose it in the video.',
  'value-cut': '{field} is cut to the {limit, number} characters that Strapi stores.',
  repeated: 'This is the same video as at line {first}, and is skipped.',
  'repeated.row': 'This is the same video as in row {first}, and is skipped.',
  'id-repeated': 'Row {first} has the same documentId, so this row is taken for another video.',
  'slug-shared': 'Another video has the slug “{value}”, so this one is put on its page without a slug.',
  'draft.changes':
    'Changes to published videos ({count} in all) are saved in their drafts only, so the sitemap keeps the old values. To publish them, import the file again with “Publish the changes” (republish).',
  'draft.status': 'The video is not published, because its status in the file is “{status}”.',
  'draft.unknown':
    'The video is not published, because the file does not say whether it is public. Check that, and publish it in the Content Manager.',
  'draft.upload':
    'The video is not published, because no post of the file shows this upload. If it is meant for everyone, publish it in the Content Manager.',
  'status.unpublished':
    'The video is unpublished, because its status in the file is “{status}”. Its draft is kept.',
  'status.stays':
    'The video stays published as it was, though its status in the file is “{status}”. If it should not be public, unpublish it in the Content Manager.',
  'status.stand-in': 'The file has only a link to this video, whose status is “{status}”. It is skipped.',
  'edit-kept':
    '{field} has an unpublished change, which is kept in place of the file’s value. Publish or discard that change, and try again.',
  'edit-conflict':
    '{field} was edited in the file, and has also been changed on the site since the export. The site’s value stays. Export again to change it.',
  'export-outdated':
    '{count, plural, one {# video has} other {# videos have}} changed since the export. Those changes stay, since only the cells that were edited are imported. This is the first.',
  'row-of-source':
    'This video belongs to an entry of {uid}, which an import does not change. Edit that entry, or use a bulk edit.',
  'shared-inherited':
    '{field} is the same in all locales, so this new translation takes it from the others. Change it in their rows.',
  unlisted: 'From here on, {count} more are not listed.',
};

/** The statuses that we name ourselves, where the code is not the word. */
export const enStatuses: Record<string, string> = {
  'not-embeddable': 'may not be embedded',
  'age-restricted': 'age-restricted, so it plays only on YouTube',
  unplayable: 'cannot be played',
  'audio-only': 'audio only',
  password: 'protected by a password',
  members: 'for members',
  signed: 'signed URLs only',
  unfinished: 'still being processed',
};

export const en = {
  // A whole file is refused.
  'file-missing': 'The file {path} cannot be opened ({cause}). Check its path.',
  'file-empty': 'The file is empty. Save or download it again.',
  'file-large': 'The file holds more than {limit} MiB once unzipped. Split it, and import each part.',
  'file-rows': 'The file holds more than {limit} rows. Split it, and import each part.',
  'file-nesting':
    'Line {line} nests elements more than {limit} deep, which no sitemap or feed does. Check that this is the right file.',
  'file-entry-large':
    'The entry that starts at line {line} is too large. Look there for a quote or a tag that is not closed.',
  'file-cut': 'The file is cut short: it ends in the middle of its content. Download or save it again.',
  'file-cut.quote':
    'The file is cut short, or a quote in the row at line {line} is never closed. Save it again, or close the quote.',
  'file-cut.row':
    'The file seems cut short: its last row, at line {line}, has {cells} of {columns} cells. Save it again or, if it is whole, end it with a line break.',
  'file-gzip': 'The gzipped file is cut short or damaged. Download it again.',
  'file-encoding':
    'The file’s bytes are not {encoding} text. Save it as UTF-8 (“CSV UTF-8” in Excel), or name its encoding with the encoding option: windows-1252 for Excel’s plain CSV, utf-16le for its Unicode text.',
  'file-malformed': 'The XML is not well formed at line {line}: {cause}. Mend that line, and import again.',
  'file-entities':
    'The file declares entities of its own, which are never expanded. Write their text in place, and remove the DOCTYPE.',
  'file-workbook':
    'This is a workbook (.xlsx, .xls, .ods) or a zip archive. Save the sheet as “CSV UTF-8”, or unpack the archive, and import that file.',
  'file-index': 'This is a sitemap index, which only lists other files. Download those, and import each one.',
  'file-html':
    'This is an HTML page, perhaps an error or login page. Download the sitemap or the feed itself, and import that.',
  'file-other': 'This is a file of another kind ({kind}). Import a video sitemap, Media RSS, CSV or TSV.',
  'file-no-videos':
    'This sitemap or feed holds no video. Import the one that has video:video or media:content elements.',
  'file-no-header':
    'This is neither XML nor a table with a known header. Start the table with a row of column names, such as title, pageUrl, contentUrl, separated by commas, semicolons or tabs.',
  'option-invalid': 'The option {option} cannot be “{value}”. Use {choices}.',
  'option-unknown': 'There is no option “{option}”. The options are {choices}.',
  'import-failed': 'The import ended early: {cause}. Import the file again: nothing is added twice.',

  // One video is not imported.
  'row-wide':
    'The row has {cells} cells, and the header {columns}. Put quotes around a value that holds the separator.',
  'row-quote': 'A quote is not closed, so lines {line} to {last} read as one row. Close or remove the quote.',
  'row-large': 'The video’s values hold more than {limit} characters. Shorten them.',
  'row-no-video':
    'The row is not a video: it needs a file or a player, or else a title with a page. Complete or remove it.',
  'date-ambiguous':
    '{field} “{value}” can be read in more than one way. Set the date order (dateOrder: dmy, mdy or ymd), or write it as 2026-12-31.',
  'date-unreadable': '{field} “{value}” is not a date. Write it as 2026-12-31 or 2026-12-31 18:30.',
  'date-order': '{field} “{value}” is not a date in the order {order}. Check the value and the date order.',
  'number-ambiguous':
    '{field} “{value}” may have decimals or thousands. Set the decimal mark (decimalMark: point or comma), or write it without a separator.',
  'flag-unreadable': '{field} “{value}” is neither yes nor no. Write one of the two.',
  'rule-unreadable': '{field} “{value}” is neither allow nor deny. Write one of the two.',
  'locale-unknown': 'The locale “{value}” does not exist. Add it in Strapi’s settings, or use {choices}.',
  'forbidden.create': 'Your role may not create videos in the locale {locale}.',
  'forbidden.update': 'This video exists, and your role may not change it.',
  'forbidden.field': 'Your role may not set {field}. Remove that value from the file.',
  'not-saved': 'Strapi refused the video: {cause}',

  // Warnings.
  'column-unknown':
    'The column “{name}” is not known, and is ignored. To import it, rename it after a field.',
  'column-repeated': 'The column “{name}” gives the same field as another one, and is ignored.',
  'column-unnamed': 'Column {number} has values but no name, and is ignored.',
  'table-empty': 'The table has a header but no rows.',
  'tag-unknown': 'The tag “{name}” is not known, and is ignored throughout the file.',
  'item-no-video': 'This item has no video file or player, and is skipped.',
  ampersand: 'An “&” that starts no known entity is kept as typed. Check the value.',
  'allowed-nowhere': 'The video is allowed nowhere, so it is imported as excluded from the sitemap.',
  'value-dropped': '{field} “{value}” cannot be read, and is left out. Write it like {example}.',
  'value-cut': '{field} is cut to the {limit} characters that Strapi stores.',
  repeated: 'This is the same video as at line {first}, and is skipped.',
  'draft.untitled': 'The video has no title, so it stays a draft. Give it one, and publish it.',
  'draft.status': 'The video is not published, because its status in the file is “{value}”.',
  'draft.pending':
    'The video is not published, because its draft holds changes that are not from this file. Review and publish it in the Content Manager.',
  'draft.forbidden': 'The video is not published, because your role may not publish it.',
  'draft.refused': 'The video is saved as a draft, but could not be published: {cause}',
  'edit-kept':
    '{field} has an unpublished change, which is kept in place of the file’s value. Publish or discard that change, and import again.',
  unlisted: 'From this line on, {count} more are not listed.',
};

export type ImportNoteKind = keyof typeof en;

/** The ways in which a cell holds a URL among other things. Of several, the first counts. */
const WRAPPED = [
  // Markdown, and Airtable's attachments: `bowline.jpg (https://…)`.
  /^!?\[[^\]]*\]\((https?:\/\/\S+)\)$/i,
  /^(?!https?:|[<[{]).{1,255}? \((https?:\/\/\S+?)\)(?:$|,)/i,
  /^=(?:hyperlink|image)\("([^"]+)"/i,
  /^<(?:a|img)\s[^<>]*?\b(?:href|src)=["']([^"']+)["'][^<>]*>(?:[^<>]*<\/a>)?$/i,
  // Without a space, a comma may be a part of the URL, as in an image service's options.
  /^(https?:\/\/[^\s|]+?)(?:\||[,;]? )https?:\/\//i,
];

export function readUrlCell(text: string): string {
  if (!/[ (|]/.test(text)) return text;
  return WRAPPED.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? text;
}

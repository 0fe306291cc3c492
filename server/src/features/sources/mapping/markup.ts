import MarkdownIt from 'markdown-it';

import { SOURCE_LIMITS } from '../../../contracts/sources';
import { isValues } from './models';
import type { Attribute } from './models';

// With `linkify`, the underscores of a bare address are not taken for emphasis.
const markdown = new MarkdownIt({ html: true, linkify: true });
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
const { escapeHtml } = markdown.utils;

/** Custom fields that store HTML. As Markdown, its indented lines would be code. */
const HTML_EDITORS = /ckeditor|tinymce|tiptap|jodit|quill|html/i;
const BLOCK_TAGS: Record<string, string> = { paragraph: 'p', code: 'pre' };

/** The editor makes links of the addresses in a pasted embed code. */
function textOfBlock(block: unknown): string {
  const parts = isValues(block) && Array.isArray(block.children) ? block.children : [block];
  return parts
    .map((part) => (isValues(part) && typeof part.text === 'string' && !part.code ? part.text : '\0'))
    .join('');
}

function blocksToHtml(blocks: unknown, depth = 0): string {
  if (!Array.isArray(blocks) || depth > SOURCE_LIMITS.markupDepth) return '';
  const html = blocks.filter(isValues).map(({ type, text, code, url, image, children }) => {
    if (typeof text === 'string') return code ? `<code>${escapeHtml(text)}</code>` : escapeHtml(text);
    // Blocks have no embed, so editors paste its code as a paragraph.
    const pasted = type === 'paragraph' && Array.isArray(children) ? children.map(textOfBlock).join('') : '';
    if (
      /^\s*<(?:video|iframe|embed|object|oembed|div|figure|script|blockquote|stream|img|style|\w+-\w+)\b[^\0]*$/i.test(
        pasted,
      ) &&
      pasted.trimEnd().endsWith('>')
    )
      return pasted;
    if (isValues(image)) return `<img src="${escapeHtml(String(image.url))}">`;
    const inner = blocksToHtml(children, depth + 1);
    if (type === 'link') return `<a href="${escapeHtml(String(url))}">${inner}</a>`;
    const tag = BLOCK_TAGS[String(type)] ?? 'div';
    return `<${tag}>${inner}</${tag}>`;
  });
  return html.join('');
}

export const isRichText = (attribute: Attribute | undefined): boolean =>
  attribute?.type === 'richtext' ||
  attribute?.type === 'blocks' ||
  (attribute?.customField !== undefined && HTML_EDITORS.test(attribute.customField));

/** Blocks, HTML and Markdown all become HTML, so that one parser reads them. */
export function toHtml(value: unknown, attribute?: Attribute): string {
  if (typeof value !== 'string') return blocksToHtml(value);
  return HTML_EDITORS.test(attribute?.customField ?? '') ? value : markdown.render(value);
}

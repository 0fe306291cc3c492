const markdown = require('markdown-it')({ html: true });

const WORDS = {
  en: { site: 'Patterns in motion', noFile: 'This video has no file in the Media Library.' },
  fr: { site: 'Motifs en mouvement', noFile: 'Cette vidéo n’a pas de fichier dans la médiathèque.' },
};

const STYLE = `
  body { max-width: 52rem; margin: 0 auto; padding: 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: #212134; }
  nav { display: flex; gap: 1rem; margin-bottom: 1.5rem; }
  nav :first-child { margin-right: auto; font-weight: 600; }
  a { color: #4945ff; }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 1.5rem; padding: 0; list-style: none; }
  video, .picture { display: block; width: 100%; aspect-ratio: 16 / 9; border-radius: 0.5rem; background: #dcdce4; }
`;

const escape = (text) =>
  String(text ?? '').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const layout = ({ locale, base, title, head = '', content }) => `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<link rel="alternate" type="application/rss+xml" href="/video-sitemap.rss">
${head}
<nav>
  <a href="${base}">${WORDS[locale].site}</a>
  <a href="/videos">English</a> <a href="/fr/videos">Français</a> <a href="/video-sitemap.xml">Sitemap</a>
</nav>
<main>${content}</main>
</html>`;

function listPage({ locale, base, videos, articles }) {
  const cards = videos.map(({ slug, title, thumbnail }) => {
    const picture = thumbnail
      ? `<img class="picture" src="${escape(thumbnail.url)}" alt="">`
      : '<span class="picture"></span>';
    return `<li><a href="${base}/${escape(slug)}">${picture}${escape(title)}</a></li>`;
  });
  const links = articles.map(
    ({ slug, title }) => `<li><a href="/${locale}/articles/${escape(slug)}">${escape(title)}</a></li>`,
  );
  const content = `<ul>${cards.join('')}</ul><h2>Articles</h2><ul>${links.join('')}</ul>`;
  return layout({ locale, base, title: WORDS[locale].site, content });
}

function watchPage({ locale, base, video: { title, description, file, thumbnail }, structuredData, start }) {
  // The address of a key moment ends in ?t=<seconds>.
  const moment = start > 0 ? `#t=${start}` : '';
  const player = file
    ? `<video src="${escape(file.url)}${moment}" poster="${escape(thumbnail?.url)}" controls loop playsinline></video>`
    : `<p>${WORDS[locale].noFile}</p>`;
  return layout({
    locale,
    base,
    title,
    head: `<script type="application/ld+json">${structuredData}</script>`,
    content: `${player}<h1>${escape(title)}</h1><p>${escape(description)}</p>`,
  });
}

function articlePage({ locale, base, article: { title, video, body }, structuredData }) {
  const player = video?.file
    ? `<video src="${escape(video.file.url)}" poster="${escape(video.poster?.url)}" controls></video>`
    : '';
  return layout({
    locale,
    base,
    title,
    head: `<script type="application/ld+json">${structuredData}</script>`,
    content: `<h1>${escape(title)}</h1>${player}${markdown.render(body ?? '')}`,
  });
}

module.exports = { articlePage, listPage, watchPage };

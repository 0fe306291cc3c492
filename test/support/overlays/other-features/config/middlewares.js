module.exports = [
  { name: 'strapi::compression', config: { threshold: 0 } },
  ...['errors', 'security', 'cors', 'poweredBy', 'query', 'body', 'session', 'favicon', 'public'].map(
    (name) => `strapi::${name}`,
  ),
];

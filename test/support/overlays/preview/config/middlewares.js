// Strapi's preview adds the site to the security middleware, and so needs the list that a new app has.
module.exports = ['errors', 'security', 'cors', 'query', 'body', 'session', 'favicon', 'public'].map(
  (name) => `strapi::${name}`,
);

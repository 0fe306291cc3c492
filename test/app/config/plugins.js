const { pluginDir, enabled, config, port } = require('../boot-options');

// Whoever turns IndexNow on, no test and no demo may reach the real endpoint.
const indexNowEndpoint = `http://127.0.0.1:${port}/index-now`;

module.exports = {
  'users-permissions': { config: { jwtSecret: 'test-jwt-secret' } },
  'video-sitemap': { enabled, resolve: pluginDir, config: { indexNowEndpoint, ...config } },
};

const { pluginDir, enabled, config } = require('../boot-options');

module.exports = {
  'users-permissions': { config: { jwtSecret: 'test-jwt-secret' } },
  'video-sitemap': { enabled, resolve: pluginDir, config },
};

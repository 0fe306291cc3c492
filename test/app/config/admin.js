const { admin } = require('../boot-options');

module.exports = {
  serveAdminPanel: admin,
  autoOpen: false,
  auth: { secret: 'test-admin-secret', cookie: { secure: false } },
  apiToken: { salt: 'test-api-token-salt' },
  transfer: { token: { salt: 'test-transfer-token-salt' } },
  secrets: { encryptionKey: 'test-encryption-key' },
  rateLimit: { enabled: false },
  ai: { enabled: false },
  flags: { nps: false, promoteEE: false, docLinks: false },
};

const { privateBucket = false } = require('../../../boot-options');

module.exports = {
  upload: {
    config: { provider: require.resolve('../../../provider'), providerOptions: { isPrivate: privateBucket } },
  },
};

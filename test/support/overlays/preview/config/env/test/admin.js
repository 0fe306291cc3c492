const { pluginDir, previewEnv } = require('../../../boot-options');

module.exports = {
  preview: require(`${pluginDir}/examples/next/strapi/preview.cjs`)((name) => previewEnv[name]),
};

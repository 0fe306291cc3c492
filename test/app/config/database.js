const { database } = require('../boot-options');

module.exports = { connection: database };

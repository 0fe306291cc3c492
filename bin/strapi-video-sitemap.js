#!/usr/bin/env node
// On PostgreSQL, the driver warns of how Strapi calls it, which the command's user can do nothing about.
process.noDeprecation = true;
require('../dist/server').runCommand(process.argv);

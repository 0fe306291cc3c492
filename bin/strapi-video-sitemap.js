#!/usr/bin/env node
require('../dist/server').runCommand(process.argv);

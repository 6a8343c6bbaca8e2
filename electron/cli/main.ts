#!/usr/bin/env node
// Runs one of the bundles that the build puts beside this file.
import { isStartCommand, runLauncher } from './start-scripts.ts';

if (isStartCommand(process.argv.slice(2))) runLauncher();
else await import(new URL('all-commands.js', import.meta.url).href);

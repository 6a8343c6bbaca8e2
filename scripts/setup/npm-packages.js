// Checks Node's version, and installs the npm packages if they are missing or out of date.
// It is plain JavaScript, because nothing that runs TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

/** npm records here what it installed. */
const INSTALLED = 'node_modules/.package-lock.json';

/** @param {string} text */
function say(text) {
  console.error(`tiltbox: ${text}`);
}

/** These are the versions that Vite runs on. */
function canNodeBuild() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return JSON.parse(readFileSync(file, 'utf8')).packages;
}

function arePackagesCurrent() {
  if (!existsSync(INSTALLED)) return false;
  const found = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (found[path] ? found[path].version === version : optional),
  );
}

function installPackages() {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
    say('node_modules does not match package-lock.json, but it is a link, so it is left alone.');
    return;
  }
  say('installing the npm packages (npm ci).');
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    shell: true,
    stdio: ['inherit', 2, 2],
  });
  process.exitCode = status ?? 1;
}

if (!canNodeBuild()) {
  say(`building needs Node 22.12 or later, or 20.19 or a later 20, and this is ${process.version}.`);
  process.exitCode = 1;
} else if (!arePackagesCurrent()) {
  installPackages();
}

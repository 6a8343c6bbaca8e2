import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { outputOf, QUIET_NPM, run } from '../package/shell.ts';
import { CLONE, finish, npmStart, onLinux, shareFolder, WORK } from './wine.ts';

/** Has this computer's npm fetch the packages for Windows, so that nothing under Wine needs a network. */
function fillNpmCache(clone: string): NodeJS.ProcessEnv {
  const folder = join(WORK, 'packages');
  mkdirSync(folder, { recursive: true });
  for (const file of ['package.json', 'package-lock.json'])
    copyFileSync(join(clone, file), join(folder, file));
  run('npm', ['ci', '--prefix', folder, '--os=win32', '--cpu=x64', '--ignore-scripts', ...QUIET_NPM]);
  rmSync(folder, { recursive: true });
  return {
    npm_config_offline: 'true',
    npm_config_registry: outputOf('npm', ['config', 'get', 'registry']),
    npm_config_cache: shareFolder(outputOf('npm', ['config', 'get', 'cache'])),
  };
}

/** Checks the last commit out as Git for Windows would, and lets `npm start` install and build it. */
export async function cloneLastCommit(reuse: boolean): Promise<void> {
  const cwd = onLinux(CLONE);
  run('git', ['init', '--quiet'], { cwd });
  run('git', ['fetch', '--quiet', resolve('.'), 'HEAD'], { cwd });
  run('git', ['-c', 'core.autocrlf=true', 'checkout', '--quiet', '--force', '--detach', 'FETCH_HEAD'], {
    cwd,
  });
  assert.doesNotMatch(readFileSync(join(cwd, 'scripts/setup.sh'), 'utf8'), /\r/);

  const output = await finish(
    npmStart(['--help'], reuse ? { npm_config_offline: 'true' } : fillNpmCache(cwd)),
  );
  assert.match(output, /Usage: tiltbox start/);
  if (reuse) return;
  assert.match(output, /installing the npm packages[^]*Building page/);
  assert.doesNotMatch(await finish(npmStart(['--help'])), /installing|Building/);
  console.log(`ok npm start installs and builds a fresh clone in ${CLONE}, and only once`);
}

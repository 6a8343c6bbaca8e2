import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { outputOf, QUIET_NPM, run, runScript } from './package/shell.ts';

function tryInstall(what: string, source: string, folder: string): void {
  mkdirSync(folder);
  run('npm', ['install', '--prefix', folder, ...QUIET_NPM, source], { cwd: folder });
  const tiltbox = join(folder, 'node_modules/.bin/tiltbox');
  assert(realpathSync(tiltbox).startsWith(realpathSync(folder)), 'The install only links to another folder.');
  const env = { ...process.env, WAYLAND_DISPLAY: '', XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  assert.match(
    outputOf('xvfb-run', ['--auto-servernum', tiltbox, 'start', '--smoke'], { cwd: folder, env }),
    /^ok worker/m,
  );
  run(tiltbox, ['game', 'new', 'my-game'], { cwd: folder, env });
  assert.match(outputOf(tiltbox, ['game', 'check', 'my-game'], { cwd: folder, env }), /is ready for the box/);
  console.log(`ok ${what} installs, "tiltbox start --smoke" passes, and it makes a game`);
}

function testInstall(): void {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-install-'));
  try {
    const tarball =
      outputOf('npm', ['pack', '--silent', '--pack-destination', folder]).split('\n').at(-1) ?? '';
    tryInstall("npm pack's tarball", join(folder, tarball), join(folder, 'from-tarball'));
    tryInstall('the last commit, by git URL,', `git+file://${resolve('.')}`, join(folder, 'from-git'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

await runScript(
  new Command('test:install')
    .description('Installs the tarball and the git URL outside the checkout, and starts each.')
    .action(testInstall),
);

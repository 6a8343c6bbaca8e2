// A dropped-in game under each launcher, seen only through the wire and the log.
import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findChromium } from '../electron/shells/find.ts';
import { packagePath } from '../electron/system/paths.ts';
import { startDisplay } from './rigs/display.ts';
import { dropGame } from './rigs/dropped.ts';
import { openWorkbench } from './rigs/launcher.ts';
import { listenForTries } from './rigs/network-tries.ts';
import { plugIn } from './rigs/pty.ts';

let bench, pty, tries;
beforeEach(async () => {
  bench = openWorkbench();
  pty = await plugIn(bench.path('tty'));
  tries = await listenForTries();
});
afterEach(async () => {
  await bench.close();
  await pty.unplug();
  tries.close();
});

const press = (control) => pty.write(`BTN ${control} 1\nBTN ${control} 0\n`);

/** Starts a game that tries the network, and tries to leave when it hears Enter. */
async function startRascal(shell, env) {
  dropGame(bench.path('data'), 'rascal', {
    'index.html': `<body><link rel="preconnect" href="${await tries.listen('preconnect')}"><script src="game.js"></script>`,
    'game.js': `onload = () => setTimeout(() => console.error('It has ' + Object.keys(tiltbox)));
      addEventListener('keydown', ({ key }) => key === 'Enter' && (location = '${await tries.listen('navigation')}'));
      ${tries.script}`,
  });
  const run = bench.start(['--shell', shell, '--serial', pty.path], env);
  await run.waitForOutput('The menu is up');
  // The last game of the menu is one step to the left of the first.
  press('left');
  press('a');
  await run.waitForOutput('It has tilt,score,gameOver');
  return run;
}

test('in Chromium, a game whose process dies costs nothing but itself', async () => {
  const display = await startDisplay({ width: 320, height: 240 });
  const chromium = bench.program('chromium', `exec "${findChromium()}" "$@"`);
  const run = await startRascal('chromium', { DISPLAY: display.name, TILTBOX_CHROMIUM: chromium });
  const [browser] = bench.pids('chromium');
  const newestPage = execFileSync('pgrep', [
    '--newest',
    '--pgroup',
    String(browser),
    '--full',
    'type=renderer',
  ]);
  process.kill(Number(newestPage), 'SIGKILL');
  await run.waitForOutput('Sorry! rascal stopped answering and was closed.');

  press('a');
  await run.waitForOutput('It has tilt,score,gameOver', 2);
  expect([bench.pids('chromium'), [...tries.heard]]).toEqual([[browser], []]);
  await bench.close();
  display.stop();
});

test('on a STAND-IN for Electron, a game gets its keys but no link, no network and no other page', async () => {
  const standIn = packagePath('e2e/rigs/stand-in/electron.ts');
  bench.program('electron', `exec "${process.execPath}" --import tsx "${standIn}" "$@"`);
  const run = await startRascal('electron', { DISPLAY: 'unused' });
  press('b');
  await run.waitForOutput('Sorry! rascal tried to open another page and was closed.');
  expect([...tries.heard]).toEqual([]);
});

import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { say } from '../../../apps/kit/say.ts';
import { readGame } from '../../catalogue/read-game.ts';
import { findChromium, hasDisplay } from '../../shells/find.ts';
import { type Launch, launch } from '../../shells/launch.ts';
import { wiringFile } from '../../storage/files.ts';
import { adviceFor, assertExists } from './advice.ts';

/** Runs the kiosk on a data folder that lasts only as long as it does. */
export async function developGame(path: string, options: Launch): Promise<void> {
  await assertExists(path);
  const { reason } = await readGame(path);
  if (reason) throw new Error(`${path} cannot be played. ${say(reason)}${await adviceFor(path)}`);

  const dataDir = await mkdtemp(join(tmpdir(), 'tiltbox-game-dev-'));
  try {
    // Controls that the wizard has learned work here too. Most computers have none.
    for (const file of wiringFile(options.dataDir).paths)
      await copyFile(file, join(dataDir, basename(file))).catch(() => undefined);
    options.log(
      'The game starts again each time you save. To tilt, hold the mouse button to one side of it.',
    );
    if (!options.phones) options.log('To tilt with a phone, add --phones to the command.');
    options.log('Scores made here are not kept. Press Ctrl+C to stop.');
    // Not Electron, which would have to be downloaded first, and has no address that a browser can open.
    const shell = options.shell ?? (hasDisplay() && findChromium() ? 'chromium' : 'none');
    if (shell === 'none') options.log('Open this address in Chrome, Edge or Chromium:');
    await launch({ ...options, shell, dataDir, windowed: true, extraGame: resolve(path) });
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

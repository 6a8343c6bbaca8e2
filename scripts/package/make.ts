import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '../../electron/system/errors.ts';
import { PACKAGED_ELECTRON } from '../../electron/shells/find.ts';
import { stageApp } from './app.ts';
import { APP_FOLDER, buildDeb, type Flavour, stageSystem } from './deb.ts';
import { runElectronBuilder } from './electron.ts';
import { type Architecture, checkElectronNatives, checkNatives, checkRealElectron } from './natives.ts';

function addElectron(app: string, work: string, architecture: Architecture): void {
  const unpacked = runElectronBuilder(
    app,
    join(work, 'builder'),
    architecture,
    process.env.ELECTRON_OVERRIDE_DIST_PATH,
  );
  checkRealElectron(join(unpacked, basename(PACKAGED_ELECTRON)), architecture);
  checkElectronNatives(unpacked, architecture);
  renameSync(unpacked, join(app, dirname(PACKAGED_ELECTRON)));
}

/** Builds one .deb from dist/ and returns its path. With no flavour named it is Electron's, if that can be had. */
export function makePackage(architecture: Architecture, named?: Flavour, folder = 'release'): string {
  const work = join('.cache/package', architecture);
  const root = join(work, 'root');
  const app = join(root, APP_FOLDER);
  rmSync(work, { recursive: true, force: true });
  stageApp(app, architecture);
  stageSystem(root);

  let flavour = named ?? 'electron';
  try {
    if (flavour === 'electron') addElectron(app, work, architecture);
  } catch (error) {
    if (named) throw error;
    console.error(
      `No Electron for ${architecture} (${messageOf(error)}). Making the Chromium flavour instead.`,
    );
    flavour = 'chromium';
  }
  checkNatives(root, architecture);

  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const file = join(folder, `tiltbox_${version}_${architecture}.deb`);
  mkdirSync(folder, { recursive: true });
  buildDeb(root, file, { version, architecture, flavour });
  console.error(`Made the ${flavour === 'electron' ? 'Electron' : 'Chromium'} flavour for ${architecture}.`);
  return file;
}

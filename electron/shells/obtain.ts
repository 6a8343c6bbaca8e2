import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../system/paths.ts';
import { lastWords } from './child.ts';
import { findElectron, findElectronPackage } from './find.ts';

const DOWNLOAD_LIMIT_SECONDS = 180;

export interface Download {
  /** Whether to try although an earlier attempt failed. */
  again: boolean;
  stop: AbortSignal;
  log(line: string): void;
}

/** Runs Electron's own installer, and resolves to why it failed if it did. */
function install(folder: string, signal: AbortSignal): Promise<string | undefined> {
  const limits = { timeout: DOWNLOAD_LIMIT_SECONDS * 1000, signal };
  return new Promise((resolve) => {
    execFile(process.execPath, [join(folder, 'install.js')], limits, (error, _stdout, stderr) => {
      if (!error) resolve(undefined);
      else resolve(error.killed ? `not done after ${DOWNLOAD_LIMIT_SECONDS} s` : lastWords(stderr));
    });
  });
}

/** Electron's path. A checkout downloads the binary on first use; a failure is remembered, so later starts are quick. */
export async function obtainElectron({ again, stop, log }: Download): Promise<string> {
  const present = findElectron();
  if (present) return present;

  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) throw new Error(`Electron is not in ${override}, where ELECTRON_OVERRIDE_DIST_PATH points`);
  const folder = findElectronPackage();
  if (!folder) throw new Error('Electron is not part of this installation');

  const note = packagePath('.cache/electron-download-failed');
  if (!again && existsSync(note)) {
    const reason = readFileSync(note, 'utf8');
    throw new Error(`Electron could not be downloaded last time (${reason}); --shell electron tries again`);
  }

  log(`Downloading Electron, for ${DOWNLOAD_LIMIT_SECONDS} s at most.`);
  const reason = (await install(folder, stop)) ?? 'its installer left no binary';
  const downloaded = findElectron();
  if (downloaded) return downloaded;
  stop.throwIfAborted();
  mkdirSync(dirname(note), { recursive: true });
  writeFileSync(note, reason);
  throw new Error(`Electron could not be downloaded (${reason})`);
}

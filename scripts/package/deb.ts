import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGED_ELECTRON } from '../../electron/shells/find.ts';
import { DEPENDS } from './debian.ts';
import { type Architecture, filesUnder } from './natives.ts';
import { run } from './shell.ts';

export const APP_FOLDER = 'usr/lib/tiltbox';

export type Flavour = 'electron' | 'chromium';

/** Libraries that Electron links, of those that Chromium's package does not bring. */
const ELECTRON_DEPENDS = ['libgtk-3-0', 'libnotify4', 'libxtst6'];

/** An Xcursor file of one transparent pixel. */
function invisibleCursor(): Buffer {
  const IMAGE = 0xfffd0002;
  const NOMINAL_SIZE = 24;
  const header = [16, 0x10000, 1];
  const contents = [IMAGE, NOMINAL_SIZE, 28];
  const image = [36, IMAGE, NOMINAL_SIZE, 1, ...[1, 1], ...[0, 0], 0];
  return Buffer.concat([
    Buffer.from('Xcur'),
    Buffer.from(Uint32Array.of(...header, ...contents, ...image, 0).buffer),
  ]);
}

function place(root: string, path: string): string {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  return join(root, path);
}

/** Adds everything but the app itself to the package's tree. */
export function stageSystem(root: string): void {
  cpSync('deploy/root', root, { recursive: true });
  cpSync('deploy/debian', join(root, 'DEBIAN'), { recursive: true });
  cpSync('docs', join(root, 'usr/share/doc/tiltbox'), { recursive: true });
  if (existsSync('LICENSE')) cpSync('LICENSE', join(root, 'usr/share/doc/tiltbox/copyright'));
  // Enabled by a file of the package, so that removing it leaves nothing behind.
  symlinkSync(
    '../tiltbox.service',
    place(root, 'usr/lib/systemd/system/multi-user.target.wants/tiltbox.service'),
  );
  for (const name of ['default', 'left_ptr']) {
    writeFileSync(place(root, `usr/share/tiltbox/cursors/default/cursors/${name}`), invisibleCursor());
  }
}

interface Identity {
  version: string;
  architecture: Architecture;
  flavour: Flavour;
}

function control({ version, architecture, flavour }: Identity, installedBytes: number): string {
  const shell = flavour === 'electron' ? 'Electron, with Chromium to fall back on' : 'Chromium';
  return `Package: tiltbox
Version: ${version}
Architecture: ${architecture}
Maintainer: The Tiltbox maintainers <tiltbox@localhost>
Section: games
Priority: optional
Installed-Size: ${Math.ceil(installedBytes / 1024)}
Depends: ${[...DEPENDS, ...(flavour === 'electron' ? ELECTRON_DEPENDS : [])].join(', ')}
Description: arcade box that boots straight into its games
 Eight games played by tilt, joystick and buttons. This package takes over the
 screen at boot, and shows the kiosk in ${shell}.
`;
}

/** Wraps a staged tree. Every file in it becomes root's. */
export function buildDeb(root: string, file: string, identity: Identity): void {
  const files = filesUnder(root).filter((path) => !path.startsWith('DEBIAN/'));
  const bytes = files.reduce((sum, path) => sum + statSync(join(root, path)).size, 0);
  const md5 = (path: string): string =>
    createHash('md5')
      .update(readFileSync(join(root, path)))
      .digest('hex');
  writeFileSync(join(root, 'DEBIAN/control'), control(identity, bytes));
  writeFileSync(join(root, 'DEBIAN/md5sums'), files.map((path) => `${md5(path)}  ${path}\n`).join(''));
  // Whatever the builder's umask was.
  run('chmod', ['-R', 'u=rwX,go=rX,a-s', root]);
  // Electron aborts at launch if its sandbox helper is not setuid root.
  if (identity.flavour === 'electron')
    chmodSync(join(root, APP_FOLDER, dirname(PACKAGED_ELECTRON), 'chrome-sandbox'), 0o4755);
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z3', '--build', root, file], {
    stdio: ['ignore', 'ignore', 2],
  });
}

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DEPENDS, sourcesFor } from '../package/debian.ts';
import { runAsRoot } from '../package/shell.ts';

const BOOTABLE = [
  ...['linux-image-amd64', 'systemd-sysv', 'procps', 'dosfstools', 'overlayroot', 'busybox'],
  // Raspberry Pi OS has these too. The tests format sticks, and set a clock that the internet also may.
  ...['exfatprogs', 'fdisk', 'systemd-timesyncd'],
];

export interface System {
  disk: string;
  kernel: string;
  initrd: string;
}

interface Recipe {
  /** Of its folder in the cache. A change to the recipe must change it. */
  name: string;
  suite: string;
  /** For mmdebstrap. */
  options: string[];
  diskSize: string;
}

/** Built once, then cached. */
export function minimalDebian({ name, suite, options, diskSize }: Recipe): System {
  const folder = resolve('.cache/boot', name);
  if (!existsSync(folder)) {
    console.error(`Building a minimal Debian ${suite}, once. This takes a few minutes.`);
    const draft = `${folder}.draft`;
    const root = join(draft, 'root');
    runAsRoot('rm', ['-rf', '--one-file-system', draft]);
    mkdirSync(draft, { recursive: true });
    runAsRoot('mmdebstrap', [
      '--variant=apt',
      // Packing an initramfs hard takes many minutes in software emulation.
      '--essential-hook=mkdir -p "$1/etc/initramfs-tools/conf.d"',
      '--essential-hook=echo COMPRESSLEVEL=1 > "$1/etc/initramfs-tools/conf.d/quick"',
      ...options,
      suite,
      root,
      ...sourcesFor(suite),
    ]);
    runAsRoot('install', ['-m644', join(root, 'vmlinuz'), join(root, 'initrd.img'), draft]);
    runAsRoot('mke2fs', ['-q', '-t', 'ext4', '-d', root, join(draft, 'disk.img'), diskSize]);
    runAsRoot('rm', ['-rf', '--one-file-system', root]);
    renameSync(draft, folder);
  }
  return {
    disk: join(folder, 'disk.img'),
    kernel: join(folder, 'vmlinuz'),
    initrd: join(folder, 'initrd.img'),
  };
}

/** A minimal Debian with the package's dependencies and no Tiltbox. */
export function cleanDebian(suite: string, wanted = [...BOOTABLE, ...DEPENDS]): System {
  const packages = wanted.map((name) => name.replace(/ .*/, '')).join(',');
  return minimalDebian({
    name: `${suite}-${createHash('sha1').update(packages).digest('hex').slice(0, 8)}`,
    suite,
    options: [`--include=${packages}`, '--dpkgopt=path-exclude=/usr/share/locale/*/*'],
    diskSize: '4G',
  });
}

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sourcesFor } from '../package/debian.ts';
import { outputOf, runAsRoot } from '../package/shell.ts';
import type { System } from '../test-boot/system.ts';

export const USER = 'maker';

/** Enough to boot, and to log in as Raspberry Pi Imager arranges. No git, no Node, nothing that draws or plays. */
const PACKAGES = 'linux-image-amd64,systemd-sysv,dosfstools,openssh-server,sudo,ca-certificates';
const LOCAL_AUTHORITIES = '/usr/local/share/ca-certificates';

function setUpScript(): string {
  return `
    useradd --create-home --shell /bin/bash ${USER}
    echo '${USER} ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/${USER}
    echo tiltbox >/etc/hostname
    echo '127.0.0.1 localhost tiltbox' >/etc/hosts
    echo '/dev/vda / ext4 defaults,noatime 0 0' >/etc/fstab

    printf '[Match]\\nType=ether\\n[Network]\\nDHCP=ipv4\\n' >/etc/systemd/network/wired.network
    systemctl enable systemd-networkd.service
    # QEMU's own name server, which asks this computer's.
    rm -f /etc/resolv.conf; echo 'nameserver 10.0.2.3' >/etc/resolv.conf

    # The guest uses this computer's npm registry and trusts what it trusts.
    echo 'registry=${outputOf('npm', ['config', 'get', 'registry'])}' >/home/${USER}/.npmrc
    chown ${USER}: /home/${USER}/.npmrc
    update-ca-certificates
    # It downloads from nowhere else, so Electron cannot be had.
    echo 'ELECTRON_OVERRIDE_DIST_PATH=/no-electron' >/etc/sudo.env
    echo 'Defaults env_file=/etc/sudo.env' >/etc/sudoers.d/no-electron`;
}

/** A minimal Debian 13 that stands for a freshly written card. Built once, then cached. */
export function blankCard(): System {
  const script = setUpScript();
  const digest = createHash('sha1').update(PACKAGES).update(script).digest('hex');
  const folder = resolve('.cache/boot', `blank-${digest.slice(0, 8)}`);
  if (!existsSync(folder)) {
    console.error('Building a minimal Debian 13, once. This takes a few minutes.');
    const draft = `${folder}.draft`;
    const root = join(draft, 'root');
    runAsRoot('rm', ['-rf', '--one-file-system', draft]);
    mkdirSync(draft, { recursive: true });
    runAsRoot('mmdebstrap', [
      '--variant=apt',
      `--include=${PACKAGES}`,
      // Packing an initramfs hard takes many minutes in software emulation.
      '--essential-hook=mkdir -p "$1/etc/initramfs-tools/conf.d"',
      '--essential-hook=echo COMPRESSLEVEL=1 > "$1/etc/initramfs-tools/conf.d/quick"',
      ...(existsSync(LOCAL_AUTHORITIES)
        ? [`--customize-hook=sync-in ${LOCAL_AUTHORITIES} ${LOCAL_AUTHORITIES}`]
        : []),
      `--customize-hook=echo ${Buffer.from(script).toString('base64')} | base64 -d | chroot "$1" sh -e`,
      'trixie',
      root,
      ...sourcesFor('trixie'),
    ]);
    runAsRoot('install', ['-m644', join(root, 'vmlinuz'), join(root, 'initrd.img'), draft]);
    // The root partition of an 8 GB card, less what Raspberry Pi OS Lite takes beyond this system.
    runAsRoot('mke2fs', ['-q', '-t', 'ext4', '-d', root, join(draft, 'disk.img'), '5G']);
    runAsRoot('rm', ['-rf', '--one-file-system', root]);
    renameSync(draft, folder);
  }
  return {
    disk: join(folder, 'disk.img'),
    kernel: join(folder, 'vmlinuz'),
    initrd: join(folder, 'initrd.img'),
  };
}

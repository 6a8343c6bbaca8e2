import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { outputOf } from '../package/shell.ts';
import { minimalDebian, type System } from '../test-boot/system.ts';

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

/** A minimal Debian 13 that stands for a freshly written card. */
export function blankCard(): System {
  const script = setUpScript();
  const digest = createHash('sha1').update(PACKAGES).update(script).digest('hex');
  return minimalDebian({
    name: `blank-${digest.slice(0, 8)}`,
    suite: 'trixie',
    options: [
      `--include=${PACKAGES}`,
      ...(existsSync(LOCAL_AUTHORITIES)
        ? [`--customize-hook=sync-in ${LOCAL_AUTHORITIES} ${LOCAL_AUTHORITIES}`]
        : []),
      `--customize-hook=echo ${Buffer.from(script).toString('base64')} | base64 -d | chroot "$1" sh -e`,
    ],
    // The root partition of an 8 GB card, less what Raspberry Pi OS Lite takes beyond this system.
    diskSize: '5G',
  });
}

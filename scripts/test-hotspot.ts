// `npm run test:hotspot`: the hotspot's helper under real systemd and NetworkManager, with the kernel's simulated
// Wi-Fi radios, in a guest that has no network card.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { outputOf, run, runScript } from './package/shell.ts';
import { cleanDebian } from './test-boot/system.ts';

const PACKAGES = [
  ...['linux-image-amd64', 'systemd-sysv', 'udev', 'dbus', 'busybox', 'socat', 'iproute2', 'iw'],
  ...['network-manager', 'wpasupplicant', 'dnsmasq-base', 'nftables'],
];
const INSTALLED = [
  'usr/libexec/tiltbox/hotspot',
  'usr/lib/systemd/system/tiltbox-hotspot.socket',
  'usr/lib/systemd/system/tiltbox-hotspot@.service',
];
const PATIENCE_MS = 15 * 60_000;

function check({ suite }: { suite: string }): void {
  const { disk, kernel, initrd } = cleanDebian(suite, PACKAGES);
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-hotspot-'));
  try {
    const files = join(folder, 'files.tar');
    run('tar', [
      'cf',
      files,
      '-C',
      'deploy/root',
      ...INSTALLED,
      '-C',
      '../../scripts/test-phones',
      'hotspot.sh',
    ]);
    const start = `systemd.run="sh -c 'tar xf /dev/vdb -C / && sh /hotspot.sh >/dev/ttyS0 2>&1'"`;
    const output = outputOf(
      'qemu-system-x86_64',
      [
        ...[
          '-m',
          '1024',
          '-nographic',
          '-no-reboot',
          '-nic',
          'none',
          '-snapshot',
          '-kernel',
          kernel,
          '-initrd',
          initrd,
        ],
        ...[disk, files].flatMap((file) => ['-drive', `file=${file},format=raw,if=virtio`]),
        ...['-append', `root=/dev/vda rw console=ttyS0 quiet panic=1 ${start}`],
      ],
      { timeout: PATIENCE_MS },
    );
    const hasPassed = output.includes('all passed');
    console.log(hasPassed ? output.match(/\bok .*/g)?.join('\n') : output);
    if (!hasPassed) throw new Error('a check in the guest failed');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await runScript(
  new Command('test:hotspot').option('--suite <name>', "Debian's release", 'trixie').action(check),
);

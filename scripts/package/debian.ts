import { outputOf } from './shell.ts';

/** What the kiosk needs of the system, in both flavours. The boot test's system holds little else. */
export const DEPENDS = [
  'nodejs (>= 18.19)',
  'chromium',
  'sway',
  'libgl1-mesa-dri',
  // Unmutes the sound cards at boot.
  'alsa-utils',
  'systemd',
  // Lends sway the screen. A login session would too, but brings a desktop user's other rights with it.
  'seatd',
  'dbus',
  'udev',
  'kbd',
  'adduser',
  'e2fsprogs',
  // For USB sticks. FAT32, exFAT and ext4 need only the kernel.
  'mount',
  'ntfs-3g',
  // The time zones, and hwclock for a clock chip.
  'tzdata',
  'util-linux-extra',
];

function mirror(label: string): string | undefined {
  const query = ['indextargets', '--format', '$(REPO_URI)', `Label: ${label}`, 'Identifier: Packages'];
  return outputOf('apt-get', query).split('\n')[0] || undefined;
}

/** apt sources for a Debian release, on the mirrors that this machine already uses. */
export function sourcesFor(suite: string): string[] {
  const main = mirror('Debian');
  const security = mirror('Debian-Security');
  if (!main) throw new Error("apt knows no Debian mirror. This needs Debian, after 'apt-get update'.");
  return [`deb ${main} ${suite} main`, ...(security ? [`deb ${security} ${suite}-security main`] : [])];
}

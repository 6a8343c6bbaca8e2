import { expect, test } from 'vitest';
import { isVolatile } from './folder-health.ts';

const card = '/dev/mmcblk0p2 / ext4 rw 0 0';
const overlay = (upper) => `overlay / overlay rw,lowerdir=/lower,upperdir=${upper},workdir=/work 0 0`;

test.each([
  ['an SD card', [card, 'tmpfs /var/li tmpfs rw 0 0'], false],
  ['tmpfs', [card, 'tmpfs /var/lib/my\\040box tmpfs rw 0 0'], true],
  ['overlayroot', [card, 'tmpfs /media/root-rw tmpfs rw 0 0', overlay('/media/root-rw/overlay')], true],
  ["raspi-config's older overlay", [overlay('/upper/data')], true],
  ['a partition beside an overlay', [overlay('/upper/data'), '/dev/mmcblk0p3 /var/lib ext4 rw 0 0'], false],
  ['an overlay kept on a disk', ['/dev/sda1 /mnt ext4 rw 0 0', overlay('/mnt/upper')], false],
])('%s', (_, mounts, volatile) => expect(isVolatile('/var/lib/my box', mounts.join('\n'))).toBe(volatile));

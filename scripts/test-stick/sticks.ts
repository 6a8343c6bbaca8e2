// Good sticks and bad ones.
import assert from 'node:assert/strict';
import { type Machine, until } from '../test-boot/machine.ts';
import {
  ask,
  assertRefused,
  assertSaved,
  assertUnmounted,
  type Checks,
  onVolume,
  save,
  type Stick,
  withStick,
} from './box.ts';

const BIG_SKIN = '/var/lib/tiltbox/skins/2.png';
const EFI = 'C12A7328-F81F-11D2-BA4B-00A0C93EC93B';

function partition(machine: Machine, { device }: Stick, table: string): Promise<string> {
  return machine.sh(`printf '${table}' | flock ${device} sfdisk --quiet ${device}; udevadm settle`);
}

/** It is pulled the moment that the kiosk calls it safe, and must then hold everything and need no repair. */
async function savesWhole(machine: Machine, stick: Stick, part: string, fsck: string): Promise<void> {
  const answer = await save(machine, 'saveResults');
  await stick.yank();
  const path = assertSaved(answer);
  assert.equal(answer.stick, 'safe');
  await assertUnmounted(machine);
  await stick.pull();
  await stick.plugIn();
  await machine.sh(`${fsck} ${stick.device}${part}`);
  const found = await onVolume(
    machine,
    stick.device + part,
    `cd ${path}; ls; cat everyday.csv; tail -n1 everyday.html`,
  );
  assert.match(found, /^everyday.csv\neveryday.html\n.*game,[^]*\nflappy,1,,ONE,,7,[^]*<\/html>$/);
}

const format =
  (mkfs: string, fsck: string, table?: string, part = table ? '1' : '') =>
  (machine: Machine) =>
    withStick(machine, 80, async (stick) => {
      if (table) await partition(machine, stick, table);
      await machine.sh(`${mkfs} ${stick.device}${part}`);
      await savesWhole(machine, stick, part, fsck);
    });

const pulledMidWrite = (mkfs: string) => (machine: Machine) =>
  withStick(machine, 80, async (stick) => {
    await machine.sh(`${mkfs} ${stick.device}`);
    const earlier = assertSaved(await save(machine, 'saveResults'));
    await machine.sh(`install -d -o tiltbox /var/lib/tiltbox/skins; head -c 4M /dev/urandom >${BIG_SKIN}`);
    try {
      await stick.pull();
      await stick.plugIn('throttling.bps-write=400000');
      const before = stick.bytesWritten();
      let hasEnded = false;
      const saving = save(machine, 'saveBackup').finally(() => (hasEnded = true));
      await until('a part of the backup', () => hasEnded || stick.bytesWritten() > before + 1_000_000);
      await stick.yank();
      const answer = await saving;
      assertRefused(answer, 'stick.pulled');
      assert.equal(answer.stick, undefined);
      await assertUnmounted(machine);

      await stick.pull();
      await stick.plugIn();
      assertRefused(await ask(machine, { type: 'listBackups', from: 'stick' }), 'backup.none');
      const name = assertSaved(await save(machine, 'saveBackup'));
      await stick.pull();
      await stick.plugIn();
      assert.equal((await ask(machine, { type: 'checkBackup', from: 'stick', name })).checked?.ownFiles, 1);
      const left = await onVolume(
        machine,
        stick.device,
        `grep -q ONE ${earlier}/everyday.csv; ls Tiltbox | xargs`,
      );
      return `the stick then holds ${left}`;
    } finally {
      await machine.sh(`rm ${BIG_SKIN}`);
    }
  });

export const STICKS: Checks = {
  'with no stick it says so': async (machine) =>
    assertRefused(await save(machine, 'saveResults'), 'stick.none'),
  'FAT32 in a partition': format('mkfs.vfat -F32', 'fsck.vfat -n', 'type=c'),
  'FAT16 with no partition table': format('mkfs.vfat -I --mbr=n', 'fsck.vfat -n'),
  'exFAT on GPT, beside a larger EFI partition': (machine) =>
    withStick(machine, 80, async (stick) => {
      await partition(machine, stick, `label: gpt\\nsize=50M, type=${EFI}\\n,\\n`);
      await machine.sh(`mkfs.vfat ${stick.device}1; mkfs.exfat ${stick.device}2`);
      await savesWhole(machine, stick, '2', 'fsck.exfat -n');
    }),
  'NTFS in a partition': format('mkfs.ntfs --quick', 'ntfsfix -n', 'type=7'),
  "ext4, whose top folder is root's": format('mkfs.ext4 -q', 'e2fsck -fn'),
  'an unformatted stick, a foreign format and a damaged one each have their own words': (machine) =>
    withStick(machine, 16, async ({ device }) => {
      assertRefused(await save(machine, 'saveResults'), 'stick.unformatted');
      await machine.sh(`mkswap ${device}`);
      assertRefused(await save(machine, 'saveResults'), 'stick.unsupported');
      await machine.sh(
        `mkfs.ext4 -qF ${device}; dd if=/dev/zero of=${device} bs=1k seek=2 count=2000 conv=fsync`,
      );
      assertRefused(await save(machine, 'saveResults'), 'stick.unreadable');
    }),
  "of two sticks it takes neither, and a controller board's disk is no stick": (machine) =>
    withStick(machine, 16, (first) =>
      withStick(machine, 16, async (second) => {
        await machine.sh(`mkfs.vfat -I ${first.device}; mkfs.vfat -I ${second.device}`);
        assertRefused(await save(machine, 'saveResults'), 'stick.several');
        await machine.sh(`fatlabel ${first.device} CIRCUITPY`);
        assertSaved(await save(machine, 'saveResults'));
        assert.equal(await onVolume(machine, first.device, 'ls'), '');
      }),
    ),
  'a full stick is left as it was, and works once there is room': (machine) =>
    withStick(machine, 16, async (stick) => {
      await machine.sh(`mkfs.vfat -I ${stick.device}`);
      await onVolume(
        machine,
        stick.device,
        'head -c $(($(df -B1 --output=avail . | tail -1) - 20000)) /dev/zero >film',
      );
      const answer = await save(machine, 'saveResults');
      assertRefused(answer, 'stick.full');
      assert.equal(answer.stick, 'safe');
      assert.equal(
        await onVolume(machine, stick.device, 'find . -mindepth 1 | sort | xargs; rm film'),
        './Tiltbox ./film',
      );
      await savesWhole(machine, stick, '', 'fsck.vfat -n');
    }),
  'a read-only stick is refused for saving, and its backup can still be read': (machine) =>
    withStick(machine, 16, async (stick) => {
      await machine.sh(`mkfs.vfat -I ${stick.device}`);
      const name = assertSaved(await save(machine, 'saveBackup'));
      await stick.pull();
      await stick.plugIn('readonly=on');
      assertRefused(await save(machine, 'saveResults'), 'stick.readOnly');
      assert.equal((await ask(machine, { type: 'checkBackup', from: 'stick', name })).checked?.scores, 1);
      await assertUnmounted(machine);
    }),
  'FAT32 pulled mid-write shows no backup, keeps the earlier save, and works again':
    pulledMidWrite('mkfs.vfat -I -F32'),
  'so does exFAT pulled mid-write': pulledMidWrite('mkfs.exfat'),
  'so does NTFS pulled mid-write': pulledMidWrite('mkfs.ntfs --quick --force'),
  'so does ext4 pulled mid-write': pulledMidWrite('mkfs.ext4 -q'),
};

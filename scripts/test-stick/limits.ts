// What the kiosk's user must not have gained.
import assert from 'node:assert/strict';
import {
  AS_KIOSK,
  assertRefused,
  assertUnmounted,
  type Checks,
  guestCommand,
  inGuest,
  onVolume,
  POINT,
  save,
  withStick,
} from './box.ts';

const BOOT_FILES = 'cd /boot/firmware; find . -type f ! -name tiltbox-data.img | sort | xargs sha256sum';

export const LIMITS: Checks = {
  "the kiosk's user can mount nothing, write no boot file and set no clock by itself": (machine) =>
    withStick(machine, 16, async ({ device }) => {
      await machine.sh(`mkfs.vfat -I ${device}`);
      const forbidden = [
        `mount ${device} /mnt`,
        `head -c1 ${device}`,
        'touch /boot/firmware/config.txt',
        'touch /boot/firmware/Tiltbox/new',
        'touch /run/tiltbox-stick/new',
        'touch /run/tiltbox-clock-set',
        'date --set=2030-01-01',
        'timedatectl --no-ask-password set-timezone Asia/Tokyo',
      ];
      const allowed = forbidden.map(
        (line) => `if ${AS_KIOSK} ${line} >/dev/null 2>&1; then echo '${line}'; fi`,
      );
      assert.equal(await machine.sh(allowed.join('\n')), '');
      const status = await machine.sh('cat /proc/$(systemctl show --value -p MainPID tiltbox)/status');
      assert.match(status, /^CapEff:\t0+$/m);
      assert.equal(
        await machine.sh('id -Gn tiltbox | xargs -n1 | sort | xargs'),
        'audio dialout gpio i2c input render tiltbox video',
      );
    }),
  async 'no other user can reach a helper'(machine) {
    const nobody = 'setpriv --reuid=nobody --regid=nogroup --clear-groups';
    const talks = ['stick', 'boot-files', 'clock'].map((name) => [name, '\n']);
    for (const reply of await inGuest<string[]>(machine, 'helper', talks, nobody))
      assert.match(reply, /EACCES/);
  },
  async 'the helpers refuse any other path, device or zone'(machine) {
    const look = `${BOOT_FILES}; readlink /etc/localtime; date +%Y`;
    const before = await machine.sh(look);
    const talks = [
      ['stick', 'write /dev/vda\n'],
      ['boot-files', 'file ../config.txt 2\nno'],
      ['boot-files', 'file /boot/firmware/cmdline.txt 2\nno'],
      ['boot-files', 'folder ..\nfile config.txt 2\nnoend\n'],
      ['boot-files', 'folder new\nfile ../../config.txt 2\nnoend\n'],
      ['boot-files', 'config 70000\n'],
      ['clock', 'zone ../../../etc/hostname\n'],
      ['clock', 'zone Europe/Nowhere\n'],
      ['clock', 'zone \n'],
      ['clock', 'time tomorrow\n'],
      ['clock', 'time 0\n'],
      ['clock', 'resume\n'],
    ];
    assert.deepEqual(
      await inGuest(machine, 'helper', talks, AS_KIOSK),
      talks.map(() => 'refused'),
    );
    assert.equal(await machine.sh(look), before);
  },
  'a lent stick runs no program and opens no device, and is unmounted when its borrower dies': (machine) =>
    withStick(machine, 32, async ({ device }) => {
      await machine.sh(`mkfs.ext4 -q ${device}`);
      await onVolume(machine, device, 'install -m4755 /usr/bin/id id; mknod -m666 zero c 1 5');
      const found = await machine.sh(`
        HOLD=1 ${guestCommand('helper', [['stick', 'write\n']], AS_KIOSK)} >/tmp/held &
        timeout 120 sh -c 'until grep -q ok /tmp/held; do sleep 0.3; done'
        findmnt -no OPTIONS ${POINT}
        for line in ${POINT}/id 'head -c1 ${POINT}/zero' 'touch ${POINT}/new' 'touch ${POINT}/Tiltbox/new'; do
          if ${AS_KIOSK} $line >/dev/null 2>&1; then echo "$line"; fi
        done
        kill -KILL $!
        timeout 60 sh -c 'while mountpoint -q ${POINT}; do sleep 0.3; done'`);
      assert.match(found, /^rw,nosuid,nodev,noexec,.*\ntouch \S+\/Tiltbox\/new$/);
      await assertUnmounted(machine);
    }),
  'a link on a stick leads nowhere': (machine) =>
    withStick(machine, 32, async ({ device }) => {
      await machine.sh(`mkfs.ext4 -q ${device}; mkdir -p /srv/private`);
      await onVolume(machine, device, 'ln -s /srv/private Tiltbox');
      assertRefused(await save(machine, 'saveResults'), 'stick.inTheWay');
      assert.equal(await machine.sh('stat -c %U /srv/private; ls /srv/private'), 'root');
    }),
};

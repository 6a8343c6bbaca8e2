// One boot after another on the same disks. Until the last, the kiosk's unit runs its host with no window.
import assert from 'node:assert/strict';
import { CONFIG, type Scene } from '../test-boot/box.ts';
import type { Machine } from '../test-boot/machine.ts';
import { ask, assertRefused, assertSaved, hostIsUp, onVolume, save, withStick } from './box.ts';
import { LIMITS } from './limits.ts';
import { STICKS } from './sticks.ts';
import { WINDOW } from './window.ts';

const NO_WINDOW = '/etc/systemd/system/tiltbox.service.d/no-window.conf';
const BOOT_TEXTS = 'cat /boot/firmware/config.txt /boot/firmware/cmdline.txt';

/** Any check may be the first of its boot to be run. */
const onceUp = (checks: Scene['checks']): Scene['checks'] =>
  Object.fromEntries(
    Object.entries(checks).map(([name, check]) => [
      name,
      (machine: Machine) => hostIsUp(machine).then(() => check(machine)),
    ]),
  );

async function savesOnBootPartition(machine: Machine): Promise<void> {
  const before = await machine.sh(BOOT_TEXTS);
  const paths = [
    assertSaved(await save(machine, 'saveResults', 'boot')),
    assertSaved(await save(machine, 'saveResults', 'boot')),
  ];
  assert.notEqual(paths[0], paths[1]);
  for (const path of paths)
    await machine.sh(`cd /boot/firmware/${path}; grep ONE everyday.csv; grep '</html>' everyday.html`);
  assert.equal(await machine.sh(BOOT_TEXTS), before);
}

async function restoresFromBootPartition(machine: Machine): Promise<void> {
  const config = await machine.sh(`cat ${CONFIG}`);
  const name = assertSaved(await save(machine, 'saveBackup', 'boot'));
  await machine.sh(`echo '# later' >>${CONFIG}`);
  await ask(machine, { type: 'score', game: 'sumo', runId: `later${Date.now()}`, score: 5, initials: 'NEW' });
  const { checked } = await ask(machine, { type: 'checkBackup', from: 'boot', name });
  assert.equal((await ask(machine, { type: 'restoreBackup', id: checked?.id ?? '' })).durable, true);
  assert.equal((await ask(machine, { type: 'scorePage', game: 'sumo', from: 0, count: 1 })).page?.total, 0);
  assert.equal(await machine.sh(`cat ${CONFIG}`), config);
  await machine.sh(
    'cd /var/lib/tiltbox; cd $(ls -d before-restore-* | tail -1); grep NEW scores.json; grep later tiltbox.toml',
  );
}

const install: Scene = {
  kernelArguments: [],
  checks: {
    async 'apt installs the package'(machine) {
      await machine.sh(`
        mkfs.vfat -n bootfs /dev/vdc; mkdir /boot/firmware
        echo 'LABEL=bootfs /boot/firmware vfat defaults 0 0' >/etc/fstab; systemctl daemon-reload; mount /boot/firmware
        echo auto_initramfs=1 >/boot/firmware/config.txt; echo rootwait >/boot/firmware/cmdline.txt
        tar -C /opt -xmf /dev/vdb; chmod a+r /opt/*; apt-get install -y /opt/tiltbox_*.deb
        printf '[serial]\\nscan = false\\n[display]\\ngpu = false\\n' >${CONFIG}
        printf 'game,initials,score,date\\nflappy,ONE,7,2020-01-02 12:00Z\\n' | tiltbox scores import -
        mkdir -p $(dirname ${NO_WINDOW})
        printf '[Service]\\nExecStart=\\nExecStart=/usr/bin/tiltbox start --shell none\\n' >${NO_WINDOW}
        sync`);
    },
  },
};

const writable: Scene = {
  kernelArguments: [],
  checks: onceUp({
    ...STICKS,
    'the boot partition takes results twice': savesOnBootPartition,
    'a backup on the boot partition restores the scores and the config, and keeps what it replaces':
      restoresFromBootPartition,
    async 'a boot partition that is nearly full, or write-protected, says so'(machine) {
      const list = 'ls /boot/firmware/Tiltbox || true';
      const before = await machine.sh(list);
      await machine.sh(
        'cd /boot/firmware; fallocate -l $(($(df -B1 --output=avail . | tail -1) - 33600000)) filler',
      );
      const full = await save(machine, 'saveResults', 'boot');
      await machine.sh('rm /boot/firmware/filler; sync; mount -o remount,ro /boot/firmware');
      const readOnly = await save(machine, 'saveResults', 'boot');
      await machine.sh('mount -o remount,rw /boot/firmware');
      assertRefused(full, 'boot.full');
      assertRefused(readOnly, 'boot.readOnly');
      assert.equal(await machine.sh(list), before);
    },
    ...LIMITS,
    'sudo tiltbox saves results and a backup on a stick, and restores from a private folder': (machine) =>
      withStick(machine, 16, async ({ device }) => {
        assert.match(
          await machine.sh(`mkfs.vfat -I ${device}; tiltbox results; tiltbox backup`),
          /safe to pull[^]*safe to pull/,
        );
        await onVolume(machine, device, 'cp Tiltbox/backup-001-*.zip /root/backup.zip');
        await machine.sh(
          'tiltbox scores reset; journalctl --rotate --vacuum-time=1us; tiltbox restore /root/backup.zip --yes',
        );
        assert.match(await machine.sh('systemctl is-active tiltbox; tiltbox scores export'), /ONE/);
        assert.match(await machine.sh('tiltbox doctor || true'), /^ok +helpers/m);
      }),
    async 'the host follows a new zone at once, and a new time reaches the clock chip'(machine) {
      const { clock } = await ask(machine, { type: 'setZone', zone: 'Asia/Tokyo' });
      assert.equal(clock?.zone, 'Asia/Tokyo');
      assert(clock.zones.length > 400 && clock.zones.includes('Europe/Oslo'));
      const time = { year: 2031, month: 5, day: 17, hour: 14, minute: 30 };
      const request = { type: 'setTime', revision: clock.revision, time } as const;
      assert.equal((await ask(machine, request)).clock?.source, 'operator');
      const times = await machine.sh(
        'date "+%F %H %Z"; date -u +%H; cd /sys/class/rtc/rtc0; cat date; cut -c1-2 time',
      );
      assert.equal(times, '2031-05-17 14 JST\n05\n2031-05-17\n05');
      await machine.sh('date --set=15:30');
      await ask(machine, request);
      assert.equal(
        await machine.sh('date +%H'),
        '15',
        'A request that was sent again turned the clock back.',
      );
      const path = assertSaved(await save(machine, 'saveResults', 'boot'));
      assert.match(await machine.sh(`cat /boot/firmware/${path}/everyday.csv`), /2020-01-02 21:00:00/);
    },
    async 'tiltbox-read-only makes the root read-only from the next start'(machine) {
      assert.match(
        await machine.sh('tiltbox-read-only on; sync; cat /boot/firmware/cmdline.txt'),
        /^overlayroot=tmpfs /m,
      );
    },
  }),
};

const READ_ONLY = ['overlayroot=tmpfs'];

const readOnly: Scene = {
  kernelArguments: [...READ_ONLY, 'root=/dev/sda', 'rootwait'],
  startsFromUsb: true,
  checks: onceUp({
    async 'a read-only box that started from USB never takes its own disk, and takes a stick beside it'(
      machine,
    ) {
      assert.equal(
        await machine.sh('findmnt -no FSTYPE /; findmnt -no SOURCE /media/root-ro'),
        'overlay\n/dev/sda',
      );
      assertRefused(await save(machine, 'saveResults'), 'stick.none');
      await withStick(machine, 16, async ({ device }) => {
        await machine.sh(`mkfs.vfat -I ${device}`);
        await onVolume(
          machine,
          device,
          `grep ONE ${assertSaved(await save(machine, 'saveResults'))}/everyday.csv`,
        );
      });
    },
    'a read-only box saves on the boot partition': savesOnBootPartition,
    'a read-only box restores from the boot partition': restoresFromBootPartition,
    async 'a read-only box takes a zone, and then the plug is pulled'(machine) {
      assert.equal(
        (await ask(machine, { type: 'setZone', zone: 'America/Argentina/Buenos_Aires' })).durable,
        true,
      );
    },
  }),
};

const afterPowerCut: Scene = {
  kernelArguments: READ_ONLY,
  checks: onceUp({
    async 'a read-only box has kept the zone and the saved results'(machine) {
      const { clock } = await ask(machine, { type: 'clock' });
      assert.equal(clock?.zone, 'America/Argentina/Buenos_Aires');
      assert.notEqual(clock.source, 'operator');
      await machine.sh(
        'date +%z | grep -x -- -0300; cd /boot/firmware/Tiltbox; grep ONE $(ls -d results-* | tail -1)/everyday.csv',
      );
    },
  }),
};

const beforeWindow: Scene = {
  kernelArguments: [],
  checks: onceUp({
    async 'the box is set up for the checks in the window'(machine) {
      await machine.sh(`test ! -e /boot/firmware/tiltbox-zone.txt; rm ${NO_WINDOW}
        echo 'export CHROMIUM_FLAGS="$CHROMIUM_FLAGS --remote-debugging-port=9222"' >/etc/chromium.d/test; sync`);
    },
  }),
};

export const SCENES: Scene[] = [
  install,
  writable,
  readOnly,
  afterPowerCut,
  beforeWindow,
  { kernelArguments: [], checks: WINDOW },
];

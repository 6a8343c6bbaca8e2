// The life of an installed box, one boot after another on the same disks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GAMES } from '../../apps/index.ts';
import type { SavedGame } from '../../electron/ipc/scores.ts';
import {
  CONFIG,
  hasCursor,
  isConsole,
  isMenu,
  menuAfter,
  menuOnScreen,
  press,
  savePicture,
  type Scene,
} from './box.ts';
import { CONSOLE_LOG, type Machine, until } from './machine.ts';
import { television } from './television.ts';

const SAVE = '/var/lib/tiltbox/save-2048.json';
const HOST = '$(systemctl show --value -p MainPID tiltbox)';
const RENDERERS = '-u tiltbox -f -- --type=renderer';
const addScore = (initials: string): string =>
  `printf 'game,initials,score,date\\nflappy,${initials},7,2020-01-02\\n' >/root/in.csv; tiltbox scores import /root/in.csv`;

async function heals(machine: Machine, harm: string): Promise<string> {
  const saved = async (): Promise<SavedGame> =>
    (JSON.parse(await machine.sh(`cat ${SAVE}`)) as { data: SavedGame }).data;
  const before = await saved();
  const seconds = await menuAfter(machine, harm);
  const after = await saved();
  assert.equal(after.runId, before.runId);
  // A clean stop adds the latest moves from the journal to the file.
  assert(after.replay.events.startsWith(before.replay.events), 'The saved game has lost moves.');
  return `${seconds.toFixed(0)} s on the guest's clock`;
}

// The virtual card sends no event when its connector is forced, so udev is given one that looks the same.
const switchTelevision = (state: string): string => `
  mkdir -p /run/udev/rules.d
  echo 'ACTION=="change", KERNEL=="card0", ENV{HOTPLUG}="1"' >/run/udev/rules.d/television.rules
  udevadm control --reload
  echo ${state} | tee /sys/class/drm/card0-*/status; echo change >/sys/class/drm/card0/uevent`;

async function switchTelevisionOff(machine: Machine): Promise<void> {
  await menuAfter(machine, switchTelevision('off'), { isSeen: false });
  assert.match(await machine.sh('journalctl -b -u tiltbox -o cat | grep ^Using | tail -1'), /no screen/);
  assert(!isMenu(await machine.screen()), 'The screen did not go off.');
}

const install: Scene = {
  kernelArguments: [],
  checks: {
    async 'apt installs the package, with no network'(machine) {
      await machine.sh(`
        mkfs.vfat /dev/vdc; mkdir /boot/firmware
        echo '/dev/vdc /boot/firmware vfat defaults 0 0' >/etc/fstab; systemctl daemon-reload; mount /boot/firmware
        echo '#dtparam=i2c_arm=on' >/boot/firmware/config.txt
        tar -C /root -xmf /dev/vdb; apt-get install -y /root/tiltbox_*.deb`);
      assert.equal(
        await machine.sh('id -Gn tiltbox | xargs -n1 | sort | xargs'),
        'audio dialout gpio i2c input render tiltbox video',
      );
      await machine.sh("grep -x 'dtparam=i2c_arm=on' /boot/firmware/config.txt");
    },
    async 'the config is on the boot partition, and the data can be moved there too'(machine) {
      await machine.sh(`
        test -s ${CONFIG}; printf '[serial]\\r\\nports = ["/dev/ttyS2"]\\r\\n[display]\\r\\ngpu = false' >${CONFIG}
        ${addScore('ONE')}; tiltbox-keep-scores; mountpoint /var/lib/tiltbox; sync`);
    },
  },
};

const kiosk: Scene = {
  kernelArguments: [],
  checks: {
    async 'it boots to the menu with no input device'(machine) {
      const seconds = await menuAfter(machine);
      // Time for the fonts and the preview.
      await machine.sh('sleep 3');
      savePicture(await machine.screen(), 'release/boot-menu.png');
      return `${seconds.toFixed(0)} s on the guest's clock; see release/boot-menu.png`;
    },
    async 'it runs as the unprivileged user, in the sandbox'(machine) {
      assert.equal(await machine.sh('ps -o user= -C node,sway,chromium | sort -u'), 'tiltbox');
      assert.doesNotMatch(await machine.sh('ps -ww -o args= -C chromium'), /--no-sandbox/);
      await machine.sh(`grep -P '^Seccomp:\\t2' /proc/$(pgrep -n ${RENDERERS})/status`);
      await machine.sh('! setpriv --reuid=tiltbox --regid=tiltbox --init-groups systemctl reboot');
      await machine.sh(
        '! setpriv --reuid=nobody --regid=nogroup --clear-groups test -w /run/tiltbox-power-off.socket',
      );
    },
    async "the controller named in the boot partition's config plays 2048"(machine) {
      press(machine, ...Array<string>(GAMES.findIndex(({ id }) => id === '2048')).fill('right'));
      await until('a saved game', async () => {
        press(machine, 'a');
        await machine.sh('sleep 1');
        const screen = await machine.sh(`test -e ${SAVE} && echo saved || true`);
        if (!screen) press(machine, 'down', 'up');
        return screen;
      });
      await machine.sh('sleep 2');
    },
    'a killed renderer ends at the menu': (machine) => heals(machine, `pkill -KILL ${RENDERERS}`),
    'so does a killed host, whose locks are left behind': (machine) => heals(machine, `kill -KILL ${HOST}`),
    'so does a frozen host': (machine) => heals(machine, `kill -STOP ${HOST}`),
    async 'so does a frozen picture under a page that still answers'(machine) {
      const seconds = await heals(machine, 'pkill -STOP -x sway');
      assert.match(await machine.sh('journalctl -b -u tiltbox -o cat'), /stopped drawing; opening it again/);
      return seconds;
    },
    'an upgrade keeps the game and restarts the kiosk': (machine) =>
      heals(machine, 'dpkg -i /root/tiltbox_*.deb'),
    async 'a television switched off and on ends at the menu'(machine) {
      await switchTelevisionOff(machine);
      await menuAfter(machine, switchTelevision('detect'));
    },
    async 'a pointer shows no cursor until it moves'(machine) {
      await machine.plugInMouse();
      await machine.sh(`timeout 20 sh -c '
        until mouse=$(ls /sys/class/input/mouse0/device | grep ^event); do sleep 0.5; done
        until ls -l /proc/$(pgrep -o -x sway)/fd | grep $mouse; do sleep 0.5; done; sleep 1'`);
      assert(!hasCursor(await machine.screen()));
      for (let moves = 0; !hasCursor(await machine.screen()); moves++) {
        assert(moves < 10, 'A moving mouse shows no cursor.');
        await machine.moveMouse();
        await machine.sh('sleep 0.5');
      }
    },
    async 'sudo tiltbox doctor --report borrows the screen and gives it back'(machine) {
      assert.match(await machine.sh('tiltbox doctor --report || true'), /drawn by Chromium/);
      await menuOnScreen(machine);
    },
    async 'the power button switches it off, with the television off'(machine) {
      await switchTelevisionOff(machine);
      machine.type('BTN power 1\n');
      await until('the power to go', () => !machine.isOn());
      assert.match(readFileSync(CONSOLE_LOG, 'utf8'), /Power down/);
    },
  },
};

const readOnlyRoot: Scene = {
  kernelArguments: ['overlayroot=tmpfs'],
  checks: {
    async 'with a read-only root it boots to the menu'(machine) {
      assert.equal(await machine.sh('findmnt -no FSTYPE /'), 'overlay');
      await menuAfter(machine);
    },
    async 'a score is taken, and then the plug is pulled'(machine) {
      await machine.sh(`touch /root/forgotten; sync; ${addScore('TWO')}`);
    },
  },
};

const removal: Scene = {
  kernelArguments: [],
  checks: {
    async 'the root forgot, and the scores did not'(machine) {
      // The way in opens early in a boot, before the scores are mounted.
      await machine.sh('until systemctl -q is-active tiltbox; do sleep 1; done');
      assert.match(await machine.sh('test ! -e /root/forgotten; tiltbox scores export'), /ONE[^]*TWO/);
    },
    async 'removal gives the console back, and keeps scores and config'(machine) {
      await machine.sh('systemctl is-active tiltbox; apt-get purge -y tiltbox; ! pgrep -u tiltbox');
      await machine.sh(`grep ttyS2 ${CONFIG}; grep -r TWO /var/lib/tiltbox; test ! -e /usr/lib/tiltbox`);
      assert.match(await machine.sh('cat /dev/vcs'), /login:/);
      await until('the console', async () => isConsole(await machine.screen()));
    },
  },
};

export const SCENES = [install, television, kiosk, readOnlyRoot, removal];

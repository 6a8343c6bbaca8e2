// From a blank card to an upgraded box, one start after another.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { makePackage } from '../package/make.ts';
import { outputOf, run } from '../package/shell.ts';
import { menuAfter, press, savePicture } from '../test-boot/box.ts';
import { type Machine, until } from '../test-boot/machine.ts';
import { USER } from './blank-card.ts';
import type { Pi } from './pi.ts';
import { commandsIn } from './readme.ts';

export interface Scene {
  /** What it shows. */
  name: string;
  purpose: 'install' | 'play';
  play(pi: Pi, machine: Machine): Promise<void>;
}

const BUNDLE = '/var/tmp/tiltbox.bundle';
const READ_ONLY = /^overlayroot=tmpfs root=/;
const AUDIBLE = 0.01;

/** The guest clones the last commit, so it follows that commit's README. */
const readmeCommands = (): string[] => commandsIn(outputOf('git', ['show', 'HEAD:README.md']), BUNDLE);
const installCommand = (): string => readmeCommands().at(-1) ?? '';

/** Agrees to a restart, if cmdline.txt is as it should be. */
const restartWith = (pi: Pi, cmdline: RegExp) => (): Promise<string> => {
  assert.match(pi.readBootFiles(), cmdline);
  return Promise.resolve('');
};

/** QEMU ends when its guest restarts. */
const restarted = (machine: Machine): Promise<boolean> => until('the restart', () => !machine.isOn());

const rootType = (machine: Machine): Promise<string> => machine.sh('findmnt -no FSTYPE /');

const install: Scene = {
  name: "the README's commands install it on a system with no git, Node or browser",
  purpose: 'install',
  async play(pi, machine) {
    assert.equal(
      await machine.sh('for name in git node npm chromium; do command -v $name || true; done'),
      '',
    );
    const branch = outputOf('git', ['rev-parse', '--abbrev-ref', 'HEAD']);
    run('git', ['bundle', 'create', '--quiet', '.cache/tiltbox.bundle', 'HEAD', branch]);
    pi.ssh.pipe(`cat >${BUNDLE}`, readFileSync('.cache/tiltbox.bundle'));

    for (const command of readmeCommands().slice(0, -1)) assert.equal((await pi.ssh.type(command)).status, 0);
    await pi.ssh.type(installCommand(), {
      'Make the root read-only?': 'y',
      async 'Restart now?'() {
        assert.equal(await machine.sh(`find /home/${USER} ! -user ${USER}`), '');
        // The guest has no GPU, and its controller is on a port that nothing would look for.
        await machine.sh(`test -s /boot/firmware/tiltbox.toml
          printf '[serial]\\nports = ["/dev/ttyS2"]\\n[display]\\ngpu = false\\n' >/boot/firmware/tiltbox.toml`);
        return restartWith(pi, READ_ONLY)();
      },
    });
    await restarted(machine);
  },
};

const firstStart: Scene = {
  name: 'it starts on a read-only root, and ends on the menu with sound (see release/installer-menu.png)',
  purpose: 'play',
  async play(_pi, machine) {
    assert.equal(await rootType(machine), 'overlay');
    await menuAfter(machine);
    await machine.sh('sleep 3');
    savePicture(await machine.screen(), 'release/installer-menu.png');
    const loudest = machine.listenTo('usb');
    for (let presses = 0; loudest() < AUDIBLE; presses++) {
      assert(presses < 20, 'The USB sound card stays silent.');
      press(machine, 'right');
      await machine.sh('sleep 1');
    }
    console.error(`The USB sound card's loudest sample is ${loudest().toFixed(2)} of full scale.`);
    // The plug is pulled straight after this.
    await machine.sh(`
      touch /root/forgotten; sync
      printf 'game,initials,score,date\\nflappy,ONE,7,2020-01-02\\n' >/root/in.csv; tiltbox scores import /root/in.csv`);
  },
};

const unlock: Scene = {
  name: 'a power cut loses the root and keeps the score, and the installer unlocks the box for an upgrade',
  purpose: 'play',
  async play(pi, machine) {
    await machine.sh('until systemctl -q is-active tiltbox; do sleep 1; done');
    assert.match(await machine.sh('test ! -e /root/forgotten; tiltbox scores export'), /ONE/);
    const { output } = await pi.ssh.type(installCommand(), {
      'Make the root writable until the install is done?': '',
      'Restart now?': restartWith(pi, /^root=/),
    });
    assert.match(output, /run this again/);
    await restarted(machine);
  },
};

const upgrade: Scene = {
  name: 'with no internet, --deb upgrades at the same version, keeps the score, and locks the root again',
  purpose: 'play',
  async play(pi, machine) {
    assert.equal(await rootType(machine), 'ext4');
    await menuAfter(machine);
    run('npm', ['run', '--silent', 'build']);
    pi.ssh.pipe('cat >new.deb', readFileSync(makePackage('amd64', 'chromium')));
    const replaced = '/usr/share/doc/tiltbox/install.md';
    await machine.sh(`rm ${replaced}`);
    await pi.ssh.type(`${installCommand()} --deb new.deb`, {
      async 'Restart now?'() {
        assert.match(await machine.sh(`test -s ${replaced}; tiltbox scores export`), /ONE/);
        return restartWith(pi, READ_ONLY)();
      },
    });
    await restarted(machine);
  },
};

export const SCENES = [install, firstStart, unlock, upgrade];

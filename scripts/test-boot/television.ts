// A boot with a 4K television, a second screen and two sound cards.
import assert from 'node:assert/strict';
import { CONFIG, menuAfter, savePicture, type Scene } from './box.ts';
import type { Machine } from './machine.ts';
import type { Card } from './sound-cards.ts';

/** The menu's music is well above this, and a card that nothing plays on gives exactly 0. */
const AUDIBLE = 0.002;
const PATIENCE_SECONDS = 90;

const doctor = (machine: Machine): Promise<string> => machine.sh('tiltbox doctor || true');

async function playsOnlyOn(machine: Machine, card: Card, other: Card): Promise<string> {
  const [peak, otherPeak] = [machine.listenTo(card), machine.listenTo(other)];
  for (let seconds = 0; peak() < AUDIBLE; seconds++) {
    assert(seconds < PATIENCE_SECONDS, `No sound came from the ${card} card.`);
    await machine.sh('sleep 1');
  }
  assert.equal(otherPeak(), 0, `Sound came from the ${other} card too.`);
  return `peak ${peak().toFixed(3)} of full scale`;
}

export const television: Scene = {
  // The Pi's name for its jack.
  kernelArguments: ['snd_hda_intel.id=Headphones'],
  screens: [
    [3840, 2160],
    [800, 600],
  ],
  checks: {
    async 'a 4K television runs at 1080p60, and a second screen gets none of the page'(machine) {
      await menuAfter(machine);
      const screen = await machine.screen();
      savePicture(screen, 'release/boot-television.png');
      assert.deepEqual([screen.width, screen.height], [1920, 1080]);
      const report = await doctor(machine);
      assert.match(report, /display +Virtual-1, Virtual-2\n/);
      assert.match(report, /mode +Virtual-1: 1920x1080 at 60 Hz \(the screen prefers 3840x2160\)\n/);
      assert.match(report, /gpu +none; drawing in software, because the config has gpu = false/);
      assert.match(report, /clock .*from a clock chip/);
      assert.match(report, /sound +\S+ \(USB\); also here: Headphones \(the headphone jack\)/);
      const outputs = await machine.sh(
        'swaymsg -s /proc/$(pgrep -x sway)/root/tmp/*/sway.socket --raw --type get_outputs',
      );
      assert.equal(outputs.match(/"active": true/g)?.length, 1);
    },
    'with no speakers in the screen, the sound goes to the USB card': (machine) =>
      playsOnlyOn(machine, 'usb', 'jack'),
    async 'the config moves the sound to the jack, and the picture to the other screen'(machine) {
      const change = `printf '\\r\\nscreen = "Virtual-2"\\r\\n[sound]\\r\\noutput = "Jack"' >>${CONFIG}`;
      await machine.sh(`cp ${CONFIG} /root/config; ${change}; systemctl stop tiltbox`);
      try {
        await menuAfter(machine, 'systemctl start tiltbox', { isSeen: false });
        assert.match(await doctor(machine), /mode +Virtual-2: 800x600 at/);
        return await playsOnlyOn(machine, 'jack', 'usb');
      } finally {
        await machine.sh(`cp /root/config ${CONFIG}; sync`);
      }
    },
  },
};

import { messageOf } from '../../electron/system/errors.ts';
import { savePicture, type Scene } from './box.ts';
import type { Machine } from './machine.ts';

/** Goes on after a failure, since a boot is too slow to waste. */
export async function play({ checks }: Scene, machine: Machine, skip?: RegExp): Promise<void> {
  for (const [name, check] of Object.entries(checks)) {
    if (skip?.test(name)) {
      console.log(`SKIPPED ${name}`);
      continue;
    }
    try {
      const remark = await check(machine);
      console.log(`ok ${name}${remark ? ` (${String(remark)})` : ''}`);
    } catch (error) {
      process.exitCode = 1;
      console.log(`FAILED ${name}: ${messageOf(error)}`);
      if (!machine.isOn()) return;
      savePicture(await machine.screen(), 'release/boot-failure.png');
      console.log(await machine.sh("journalctl -b -u 'tiltbox*' -n 30 -o cat"));
    }
  }
}

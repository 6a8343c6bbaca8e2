import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pass, startBridge, useFakeHardware } from '../../../e2e/rigs/bridge.ts';

test('a gamepad is listed while it is plugged in, pressed or not', async () => {
  const hardware = useFakeHardware();
  const rig = startBridge({}, hardware);
  const afterScan = async () => (await pass(2000), rig.devices[0]?.state);

  hardware.write('dev/input/event0');
  expect(await afterScan()).toBeUndefined();
  hardware.write('dev/input/js1');
  expect(await afterScan()).toBe('waiting');
  rmSync(join(hardware.root, 'dev/input/js1'));
  expect(await afterScan()).toBeUndefined();
});

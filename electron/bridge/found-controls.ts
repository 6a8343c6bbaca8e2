// Works out which controls a box has from what its controllers say, for a box that has not been set up.
import { type Action, type Control, CONTROLS, isDirection } from '../../firmware-protocol/action.ts';
import type { DeviceStatus } from '../ipc/devices.ts';
import { isSame } from './driver.ts';

export interface FoundControls {
  devices(devices: DeviceStatus[]): void;
  action(action: Action): void;
}

/** Nothing is known unless every controller has said, and a game could be started with what they have. */
function declaredBy(devices: DeviceStatus[]): Control[] | undefined {
  const controllers = devices.filter(
    ({ kind, state }) => state === 'connected' && (kind === 'serial' || kind === 'gamepad'),
  );
  if (!controllers.every(({ controls }) => controls)) return undefined;
  const all = CONTROLS.filter((control) => controllers.some(({ controls }) => controls?.includes(control)));
  return all.includes('a') || all.includes('ai') ? all : undefined;
}

export function findControls(onChange: (controls: Control[] | undefined) => void): FoundControls {
  let declared: Control[] | undefined;
  let isDisproved = false;

  return {
    devices(devices) {
      const latest = declaredBy(devices);
      if (isSame(latest, declared)) return;
      isDisproved = false;
      onChange((declared = latest));
    },
    action(action) {
      // A joystick on the header cannot say that it is there, but its first push shows it.
      if (!declared || isDisproved || action.type !== 'button') return;
      isDisproved = isDirection(action.control) && !declared.includes(action.control);
      if (isDisproved) onChange(undefined);
    },
  };
}

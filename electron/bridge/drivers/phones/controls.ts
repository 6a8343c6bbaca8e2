// Turns one seated phone's reports into actions.
import type { Action, PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { PHONE_CONTROLS, PHONE_TILT, type PhoneReport } from '../../../ipc/phone-wire.ts';
import { LEVEL, scaleTilt } from '../../tilt/scale.ts';
import type { Allowance } from '../../allowance.ts';

export interface Controls {
  take(report: PhoneReport): void;
  /** Lets go of everything, and says that the phone has gone. */
  close(): void;
}

export function openControls(
  id: string,
  player: PlayerNumber,
  mayPress: Allowance,
  emit: (action: Action) => void,
): Controls {
  const down = new Set<string>();
  let shown = LEVEL;
  let latest = LEVEL;
  let pending: NodeJS.Immediate | undefined;

  function hold(bits: number): void {
    for (const [bit, control] of PHONE_CONTROLS.entries()) {
      const pressed = (bits & (1 << bit)) !== 0;
      // A release is never refused, so nothing sticks.
      if (pressed === down.has(control) || (pressed && !mayPress())) continue;
      down[pressed ? 'add' : 'delete'](control);
      emit({ type: 'button', player, control, pressed });
    }
  }

  function showTilt(): void {
    clearImmediate(pending);
    pending = undefined;
    if (latest.x !== shown.x || latest.y !== shown.y) emit({ type: 'tilt', player, ...(shown = latest) });
  }

  emit({ type: 'device', id, connected: true, players: [player] });
  return {
    take({ buttons, degrees: [x, y] }) {
      buttons.forEach(hold);
      latest = scaleTilt({ x, y }, PHONE_TILT, shown);
      // Of the reports that arrive together after a stall, only the newest tilt is passed on.
      pending ??= setImmediate(showTilt);
    },
    close() {
      hold(0);
      latest = LEVEL;
      showTilt();
      emit({ type: 'device', id, connected: false, players: [player] });
    },
  };
}

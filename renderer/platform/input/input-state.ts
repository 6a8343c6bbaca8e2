import type { Control, PlayerNumber, PlayerTilt, Tilt } from '../../../firmware-protocol/action.ts';

/** `encoder` is a keyboard whose keys are a box's buttons. */
export type Source = 'host' | 'gamepad' | 'encoder' | 'keyboard' | 'pointer' | 'phone';

export const LEVEL: Tilt = { x: 0, y: 0 };

export interface HeldButton {
  source: Source;
  player: PlayerNumber;
  control: Control;
}

/** The latest state of every source. Games read it on their tick; nothing here causes a render. */
export interface InputState {
  setButton(button: HeldButton, pressed: boolean): void;
  setTilt(source: Source, player: PlayerNumber, tilt: PlayerTilt): void;
  held(player: PlayerNumber, control: Control): boolean;
  heldBy(source: Source): HeldButton[];
  /** The strongest of the sources' tilts. */
  tilt(player: PlayerNumber): PlayerTilt;
  /** The same without a gamepad's stick, which presses its directions itself. */
  tipping(player: PlayerNumber): Tilt;
}

const strength = ({ x, y }: Tilt): number => x * x + y * y;

export function strongerTilt(one: Tilt, other: Tilt): Tilt {
  return strength(other) > strength(one) ? other : one;
}

export function createInputState(): InputState {
  let buttons: HeldButton[] = [];
  const tilts: Record<PlayerNumber, Map<Source, PlayerTilt>> = {
    1: new Map(),
    2: new Map(),
    3: new Map(),
    4: new Map(),
  };
  return {
    setButton(button, pressed) {
      buttons = buttons.filter(
        ({ source, player, control }) =>
          source !== button.source || player !== button.player || control !== button.control,
      );
      if (pressed) buttons.push(button);
    },
    setTilt: (source, player, { x, y, fromStick }) =>
      void tilts[player].set(source, fromStick ? { x, y, fromStick } : { x, y }),
    // Games ask dozens of times a frame, so this makes no closure.
    held(player, control) {
      for (let index = 0; index < buttons.length; index++)
        if (buttons[index]?.player === player && buttons[index]?.control === control) return true;
      return false;
    },
    heldBy: (source) => buttons.filter((held) => held.source === source),
    tilt(player) {
      let strongest = LEVEL;
      for (const tilt of tilts[player].values()) strongest = strongerTilt(strongest, tilt);
      return strongest;
    },
    tipping(player) {
      let strongest = LEVEL;
      for (const [source, tilt] of tilts[player])
        if (source !== 'gamepad') strongest = strongerTilt(strongest, tilt);
      return strongest;
    },
  };
}

// Phones' presses and tilt. They are kept apart from the box's own, so that only code which asks for them hears them.
import { createListeners } from '../../../apps/kit/listeners.ts';
import {
  type Action,
  type Control,
  type PlayerNumber,
  PLAYERS,
  type Tilt,
} from '../../../firmware-protocol/action.ts';
import { createInputState, LEVEL, strongerTilt } from './input-state.ts';

/** Whom the phone in this seat plays for just now. Nobody if it is not to be heard. */
export type Route = (seat: PlayerNumber) => PlayerNumber | undefined;

export interface PhoneInput {
  /** The action's `player` is the phone's seat. */
  act(action: Action): void;
  /** Offers initials to the screen. */
  sign(seat: PlayerNumber, initials: string): void;
  /** No phone is heard until this has been called. */
  setRoute(route: Route): void;
  /** Hears each action that counts before it takes effect, and every coming and going. */
  onAction(listener: (action: Action) => void): () => void;
  /** The seat whose press the page is acting on at this very moment. */
  pressing(): PlayerNumber | undefined;
  held(player: PlayerNumber, control: Control): boolean;
  tilt(player: PlayerNumber): Tilt;
  releaseAll(): void;
  /** Asks the phones that play for this player to vibrate. */
  rumble(player: PlayerNumber, ms: number): void;
  onRumble(listener: (seat: PlayerNumber, ms: number) => void): () => void;
}

/** What the rest of the input lends to phones. */
export interface PhoneOutlets {
  /** False on every screen that is not for visitors. */
  isOpen(): boolean;
  /** Runs this after any presses that wait for a game to load. */
  inTurn(work: () => void): void;
  /** True if that woke the box. */
  reportActivity(): boolean;
  /** `deliver` is called at once, and again while a direction repeats. */
  down(key: string, control: Control, deliver: () => void): void;
  up(key: string): void;
  press(control: Control, player: PlayerNumber): void;
  sign(initials: string): void;
  /** Tells games of an action, once it has taken effect. */
  announce(action: Action): void;
}

export function createPhoneInput(outlets: PhoneOutlets): PhoneInput {
  const state = createInputState();
  const listeners = createListeners<[Action]>();
  const rumbles = createListeners<[PlayerNumber, number]>();
  let route: Route | undefined;
  let pressing: PlayerNumber | undefined;

  const playerFor: Route = (seat) => (outlets.isOpen() ? route?.(seat) : undefined);
  const seatsOf = (player: PlayerNumber): PlayerNumber[] =>
    route ? PLAYERS.filter((seat) => playerFor(seat) === player) : [];

  /** It asks afresh each time, since the screen may have changed while a press waited or repeated. */
  function onBehalfOf(seat: PlayerNumber, work: (player: PlayerNumber) => void): void {
    const player = playerFor(seat);
    if (!player) return;
    const before = pressing;
    pressing = seat;
    try {
      work(player);
    } finally {
      pressing = before;
    }
  }

  function button(action: Action & { type: 'button' }): void {
    const { player: seat, control } = action;
    const key = `phone ${seat} ${control}`;
    if (!action.pressed) {
      outlets.up(key);
      return outlets.announce(action);
    }
    onBehalfOf(seat, () => {
      listeners.emit(action);
      if (outlets.reportActivity()) return;
      outlets.down(key, control, () => onBehalfOf(seat, (player) => outlets.press(control, player)));
      outlets.announce(action);
    });
  }

  function act(action: Action): void {
    if (action.type === 'button') {
      state.setButton({ source: 'phone', player: action.player, control: action.control }, action.pressed);
      outlets.inTurn(() => button(action));
    } else if (action.type === 'tilt') {
      state.setTilt('phone', action.player, action);
      if (!playerFor(action.player)) return;
      listeners.emit(action);
      outlets.announce(action);
    } else if (action.type === 'device') listeners.emit(action);
  }

  return {
    act,
    sign: (seat, initials) => onBehalfOf(seat, () => outlets.sign(initials)),
    setRoute: (next) => void (route = next),
    onAction: listeners.add,
    pressing: () => pressing,
    // Games ask dozens of times a frame, so these two make no lists.
    held(player, control) {
      if (!route) return false;
      for (const seat of PLAYERS) if (state.held(seat, control) && playerFor(seat) === player) return true;
      return false;
    },
    tilt(player) {
      if (!route) return LEVEL;
      let strongest = LEVEL;
      for (const seat of PLAYERS)
        if (playerFor(seat) === player) strongest = strongerTilt(strongest, state.tilt(seat));
      return strongest;
    },
    releaseAll() {
      for (const { player, control } of state.heldBy('phone'))
        act({ type: 'button', player, control, pressed: false });
      for (const player of PLAYERS) state.setTilt('phone', player, LEVEL);
    },
    rumble: (player, ms) => seatsOf(player).forEach((seat) => rumbles.emit(seat, ms)),
    onRumble: rumbles.add,
  };
}

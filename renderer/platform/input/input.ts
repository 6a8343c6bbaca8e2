// Every press and tilt comes in here, whatever its source, and goes to the screen that has the controls.
import { createListeners } from '../../../apps/kit/listeners.ts';
import type { Box } from '../../../electron/ipc/setup.ts';
import {
  type Action,
  type Control,
  type ControllerEvent,
  type Direction,
  type PlayerNumber,
  PLAYERS,
  type PlayerTilt,
  type Tilt,
} from '../../../firmware-protocol/action.ts';
import { type ControlMode, type Meaning, meaningOf } from './button-fallbacks.ts';
import { createGestures } from './gestures.ts';
import { createInputState, LEVEL, type Source, strongerTilt } from './input-state.ts';
import { createPhoneInput, type PhoneInput } from './phone-input.ts';
import { createRepeatedPresses } from './repeated-presses.ts';
import { tippedDirection } from './tipping.ts';

/** A change of tilt this large is somebody moving the box; lying tilted is not. */
const MOVED_BY = 0.3;
const WAKING_TIP_MS = 1000;

/** The screen that has the controls. */
export interface Focus {
  /** `menu` when left out. */
  mode?: ControlMode;
  /** Whether a held direction repeats; by default it does in menus. */
  repeats?: boolean;
  press(control: Control, player: PlayerNumber): void;
  controllerEvent?(event: ControllerEvent): void;
  /** Is offered each keyboard key first, and returns true to keep it. `boundTo` is the player whose control it is. */
  key?(key: string, pressed: boolean, boundTo?: PlayerNumber): boolean;
  /** Takes initials that were typed on a phone and have passed the blocklist. */
  sign?(initials: string): void;
  /** False while a real-time game shows a menu of its own. */
  steers?(): boolean;
  wantsTipping?(): boolean;
  /** Takes the next input of any kind, which then does nothing else. */
  wake?(): void;
}

/** Only `phones` and `inGame` know of phones. All the rest is the box's own controls. */
export interface Input {
  phones: PhoneInput;
  /** What a game reads: the box's controls and the phones' together. */
  inGame: Pick<Input, 'held' | 'tilt' | 'onAction'>;
  act(action: Action, source: Source): void;
  /** A press and release, from a click or a touch. */
  click(control: Control): void;
  /** Offers a key to the screen. True if it was taken. */
  key(key: string, pressed: boolean, boundTo?: PlayerNumber): boolean;
  releaseAll(source: Source): void;
  held(player: PlayerNumber, control: Control): boolean;
  tilt(player: PlayerNumber): PlayerTilt;
  /** The direction that the player's tipping holds. */
  tipped(player: PlayerNumber): Direction | undefined;
  /** Until the returned function is called, this button acts when it is let go, so that it can also be held. */
  actOnRelease(control: Control): () => void;
  /** Gives the controls to a screen until the returned function is called. */
  focus(current: () => Focus): () => void;
  /** Keeps presses, in order, for the screen that follows this work. */
  waitFor(work: Promise<unknown>): void;
  /** Hears every action as it came, before any button falls back on another's meaning. */
  onAction(listener: (action: Action, source: Source) => void): () => void;
  /** Says that somebody is there. True if that woke the box. */
  reportActivity(): boolean;
  /** Says that a finger or the mouse has come down. True if that woke the box. */
  reportPointer(): boolean;
  onActivity(listener: () => void): () => void;
  /** True if the latest press repeats the one that brought up this screen. */
  isDoublePress(): boolean;
  /** How many times in a row the latest button has been pressed with no quiet between. */
  streak(): number;
  /** True while a button is being held for its second meaning, such as pausing. */
  isHoldUnderWay(): boolean;
}

interface InputOptions {
  box(): Box;
  /** Runs a change and brings the screen up to date with it. */
  commit(change: () => void): void;
  /** Whether phones may be heard on this screen. Left out, they never are. */
  isOpenToPhones?(): boolean;
}

export function createInput({ box, commit, isOpenToPhones = () => false }: InputOptions): Input {
  const state = createInputState();
  const gestures = createGestures();
  const presses = createRepeatedPresses();
  const actionListeners = createListeners<[Action, Source]>();
  const gameListeners = createListeners<[Action, Source]>();
  const activityListeners = createListeners();
  const tipped: Partial<Record<PlayerNumber, Direction>> = {};
  const restingTilt: Partial<Record<PlayerNumber, Tilt>> = {};
  let focused: (() => Focus) | undefined;
  let waiting: (() => void)[] | undefined;
  let actsOnRelease: Control | undefined;
  let wokenAtMs = -Infinity;

  function inTurn(work: () => void): void {
    if (waiting) waiting.push(() => inTurn(work));
    else work();
  }

  function reportActivity(): boolean {
    activityListeners.emit();
    const wake = focused?.().wake;
    if (wake) commit(wake);
    return wake !== undefined;
  }

  function down(
    key: string,
    player: PlayerNumber,
    meaning: (mode: ControlMode) => Meaning,
    by: 'stick' | 'tipping',
  ): void {
    // A click has been counted already, when the pointer came down.
    if (!key.startsWith('pointer')) presses.pressed(key);
    const mode = focused?.().mode ?? 'menu';
    gestures.down(key, {
      meaning: meaning(mode),
      repeats: (focused?.().repeats ?? mode === 'menu') ? by : 'no',
      deliver: (control) => commit(() => focused?.().press(control, player)),
    });
  }

  function button({ player, control, pressed }: Action & { type: 'button' }, source: Source): void {
    const key = `${source} ${player} ${control}`;
    if (!pressed) return gestures.up(key);
    if (reportActivity()) return;
    const isBox = source === 'host' || source === 'gamepad' || source === 'encoder';
    const controls = control === actsOnRelease ? [control] : box().controls;
    down(key, player, (mode) => (isBox ? meaningOf(control, controls, mode) : { press: control }), 'stick');
  }

  function tip(player: PlayerNumber): void {
    const tilt = state.tipping(player);
    const resting = restingTilt[player] ?? LEVEL;
    const moved = Math.hypot(tilt.x - resting.x, tilt.y - resting.y) > MOVED_BY;
    if (moved) {
      restingTilt[player] = tilt;
      if (reportActivity()) wokenAtMs = performance.now();
    }
    const direction = tippedDirection(tilt, tipped[player]);
    if (direction === tipped[player]) return;
    tipped[player] = direction;
    const key = `tipping ${player}`;
    gestures.up(key);
    const focus = focused?.();
    const isSteering = focus?.mode === 'realtime' && focus.steers?.() !== false;
    const counts = focus && !isSteering && (box().tiltMenus || focus.wantsTipping?.());
    // A tilt that wakes the box must not also move the menu.
    const wokeTheBox = performance.now() - wokenAtMs < WAKING_TIP_MS;
    if (direction && counts && !wokeTheBox) down(key, player, () => ({ press: direction }), 'tipping');
    wokenAtMs = -Infinity;
  }

  function act(action: Action, source: Source): void {
    if (action.type === 'button') {
      state.setButton({ source, player: action.player, control: action.control }, action.pressed);
      inTurn(() => button(action, source));
    } else if (action.type === 'tilt') {
      state.setTilt(source, action.player, action);
      // A stick that is pushed gently presses nothing, but somebody is playing.
      if (action.fromStick) activityListeners.emit();
      tip(action.player);
    } else if (action.type !== 'device') {
      inTurn(() => reportActivity() || commit(() => focused?.().controllerEvent?.(action)));
    }
    actionListeners.emit(action, source);
    gameListeners.emit(action, source);
  }

  const phones = createPhoneInput({
    isOpen: isOpenToPhones,
    inTurn,
    reportActivity,
    down(key, control, deliver) {
      presses.pressed(key);
      const { mode = 'menu', repeats = mode === 'menu' } = focused?.() ?? {};
      gestures.down(key, { meaning: { press: control }, repeats: repeats ? 'stick' : 'no', deliver });
    },
    up: gestures.up,
    announce: (action) => gameListeners.emit(action, 'phone'),
    press: (control, player) => commit(() => focused?.().press(control, player)),
    sign: (initials) => commit(() => focused?.().sign?.(initials)),
  });

  return {
    phones,
    inGame: {
      onAction: gameListeners.add,
      held: (player, control) => state.held(player, control) || phones.held(player, control),
      tilt: (player) => strongerTilt(state.tilt(player), phones.tilt(player)),
    },
    act,
    reportActivity,
    reportPointer() {
      presses.pressed('pointer');
      return reportActivity();
    },
    held: state.held,
    tilt: state.tilt,
    tipped: (player) => tipped[player],
    actOnRelease(control) {
      actsOnRelease = control;
      return () => (actsOnRelease = undefined);
    },
    isDoublePress: presses.isDoublePress,
    streak: presses.streak,
    isHoldUnderWay: gestures.isHoldUnderWay,
    onAction: actionListeners.add,
    onActivity: activityListeners.add,
    click(control) {
      for (const pressed of [true, false]) act({ type: 'button', player: 1, control, pressed }, 'pointer');
    },
    key(key, pressed, boundTo) {
      if (pressed && reportActivity()) return true;
      let taken = false;
      commit(() => (taken = focused?.().key?.(key, pressed, boundTo) ?? false));
      return taken;
    },
    releaseAll(source) {
      gestures.cancelAll();
      for (const { player, control } of state.heldBy(source)) {
        act({ type: 'button', player, control, pressed: false }, source);
      }
      for (const player of PLAYERS) act({ type: 'tilt', player, ...LEVEL }, source);
    },
    focus(current) {
      focused = current;
      presses.screenChanged();
      return () => {
        gestures.cancelAll();
        if (focused === current) focused = undefined;
      };
    },
    waitFor(work) {
      const queue = (waiting ??= []);
      void work.finally(() => {
        waiting = undefined;
        commit(() => undefined);
        for (const next of queue.splice(0)) next();
      });
    },
  };
}

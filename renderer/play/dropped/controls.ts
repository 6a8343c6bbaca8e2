// Turns the box's controls into a dropped-in game's keys and tilt.
import { clamp } from '../../../apps/kit/maths.ts';
import type { Cabinet } from '../../../apps/kit/view/cabinet.ts';
import type { DroppedGame } from '../../../electron/ipc/dropped-games.ts';
import { findKey, GAME_CONTROLS, type GameKey } from '../../../electron/ipc/game-keys.ts';
import {
  type Control,
  type Direction,
  isDirection,
  type PlayerNumber,
  PLAYERS,
  type Tilt,
} from '../../../firmware-protocol/action.ts';
import type { ToFrame } from '../../frame/protocol.ts';
import { LEVEL, strongerTilt } from '../../platform/input/input-state.ts';
import type { Services } from '../../state/services.ts';

export interface Controls {
  press(control: Control, player: PlayerNumber): void;
  /** Passes on a keyboard's key that the box has no use for. */
  key(key: string, pressed: boolean, boundTo?: PlayerNumber): boolean;
  tick(): void;
  releaseAll(): void;
  /** Forgets what a frame that has gone was told. */
  reset(): void;
  close(): void;
}

interface ControlsOptions {
  game: DroppedGame;
  cabinet: Cabinet;
  send(message: ToFrame): void;
  usesTilt(): boolean;
  hasPointer(): boolean;
}

/** `button` names what really holds it down, which on a box with few buttons is not the control that it stands for. */
interface Hold {
  keys: GameKey[];
  clicks?: boolean;
  button?: string;
}

export function createControls({ input, store }: Services, options: ControlsOptions): Controls {
  const { game, cabinet, send } = options;
  let holds: Hold[] = [];
  let sentTilt = '';

  /** Two players may hold the same key. It comes up when the last lets go. */
  function release(isLetGo: (hold: Hold) => boolean): void {
    const gone = holds.filter(isLetGo);
    holds = holds.filter((hold) => !gone.includes(hold));
    const isHeld = (key: GameKey): boolean =>
      holds.some(({ keys }) => keys.some(({ code }) => code === key.code));
    for (const { keys, clicks } of gone) {
      send({ type: 'keys', keys: keys.filter((key) => !isHeld(key)), isDown: false });
      if (clicks) send({ type: 'click', isDown: false });
    }
  }

  function press(control: Control, player: PlayerNumber, button?: string): void {
    const known = GAME_CONTROLS.find((each) => each === control);
    if (!known) return;
    const keys = game.keys[player][known];
    // The keys go on working beside the pointer, since many games have menus for a mouse and are played with keys.
    const clicks = known === 'a' && options.hasPointer();
    holds.push({ keys, clicks, button });
    send({
      type: 'keys',
      keys,
      isDown: true,
      repeats: isDirection(known),
      mayClick: known === 'a' && !clicks,
    });
    if (clicks) send({ type: 'click', isDown: true });
  }

  // The input tells of a button just after it has delivered the press that the button stands for.
  const stop = input.inGame.onAction((action, source) => {
    if (action.type !== 'button') return;
    const button = `${source} ${action.player} ${action.control}`;
    if (action.pressed) for (const hold of holds) hold.button ??= button;
    else release((hold) => (hold.button ?? button) === button);
  });

  function stick(): Tilt {
    const way = (direction: Direction): number =>
      Number(PLAYERS.some((player) => cabinet.held(player, direction)));
    return { x: way('right') - way('left'), y: way('up') - way('down') };
  }

  /** On a box with no joystick, tipping is the arrow keys, unless the game reads the tilt itself. */
  function followTipping(): void {
    const counts = store.getState().box.tiltMenus && !options.usesTilt();
    for (const player of PLAYERS) {
      const direction = counts && cabinet.tilt(player) !== LEVEL ? input.tipped(player) : undefined;
      const button = `tipping ${player} ${direction}`;
      release((hold) => hold.button !== button && (hold.button?.startsWith(`tipping ${player}`) ?? false));
      if (direction && !holds.some((hold) => hold.button === button)) press(direction, player, button);
    }
  }

  function sendTilt(): void {
    const { box, hasTilted } = store.getState();
    const sensed = PLAYERS.map(cabinet.tilt).reduce(strongerTilt);
    const pushed = sensed.fromStick ? LEVEL : stick();
    const axis = (name: 'x' | 'y'): number => clamp(pushed[name] || sensed[name], -1, 1);
    const either = { x: axis('x'), y: axis('y') };
    const own = { x: sensed.x, y: sensed.y };
    const message = {
      type: 'tilt',
      tilt: either,
      // Until a sensor has spoken, the joystick tilts too, or such a game could not be played at all.
      pose: hasTilted ? own : either,
      stick: box.tiltMenus || sensed.fromStick ? either : pushed,
    } as const;
    const text = JSON.stringify(message);
    if (text !== sentTilt) send(message);
    sentTilt = text;
  }

  return {
    press: (control, player) => press(control, player),
    key(name, pressed, boundTo) {
      const key = boundTo === undefined ? findKey(name) : undefined;
      const button = `key ${key?.code}`;
      if (key && pressed) {
        holds.push({ keys: [key], button });
        send({ type: 'keys', keys: [key], isDown: true, repeats: true });
      } else if (key) release((hold) => hold.button === button);
      return false;
    },
    tick() {
      // A click on a hint, or a tap that waited for its button's release, is held by nothing.
      release((hold) => hold.button === undefined);
      followTipping();
      sendTilt();
    },
    releaseAll: () => release(() => true),
    reset: () => void ([holds, sentTilt] = [[], '']),
    close: stop,
  };
}

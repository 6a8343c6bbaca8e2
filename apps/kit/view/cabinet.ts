import type { Control, PlayerNumber, PlayerTilt } from '../../../firmware-protocol/action.ts';
import type { Output } from '../../../firmware-protocol/output.ts';
import type { AssetAccess } from '../assets.ts';
import type { Replay } from '../replay.ts';
import type { Hum, Sound, SoundOptions, Voice } from '../sound.ts';
import type { Text } from '../text.ts';

/** One entry of the bar that says which control does what. The cabinet words it for the box at hand. */
export interface Hint<Words extends Text = string> {
  control: Control | 'stick' | 'leftRight' | 'upDown' | 'tilt';
  label: Words;
  /** Player 2 has keys of their own, so this hint shows only while the keyboard is in use. */
  player?: 2;
}

export interface Rival {
  initials: string;
  score: number;
  place: 1 | 2 | 3 | 'today';
}

/** All that a game may ask of the box. In previews and attract mode it is silent and has no input. */
export interface Cabinet extends AssetAccess {
  sound(sound: Sound, options?: SoundOptions): void;
  /** Starts a continuous sound. It is silent whenever the game stands still, and stops with the game. */
  hum(voice: Voice): Hum;
  output(output: Output): void;
  /** The cabinet adds the pause hint itself. A tilt or an arrow with the label of the hint before it is joined to that one. */
  setHints(hints: readonly Hint<Text>[]): void;
  /** Confetti and a banner, while play goes on. */
  celebrate(words: Text): void;
  pause(): void;
  /** Ends the game with a message. For failures that the cabinet cannot catch, such as a worker's. */
  fail(error: unknown): void;
  held(player: PlayerNumber, control: Control): boolean;
  /** The latest tilt, from a sensor, or from keys, mouse or touch. */
  tilt(player: PlayerNumber): PlayerTilt;
  /** Vibrates that player's phone, if they play on one, for 1 to 1000 ms. */
  rumble?(player: PlayerNumber, ms: number): void;
  /** Takes the way that the box is being held now as level, until the game is left. */
  level(): void;
  /**
   * Calls `draw` on every frame until the returned function is called. `blend`, 0 to 1, is how far the
   * frame lies between `run.previous()` and `run.state()`; `elapsedMs` is 0 while paused.
   */
  onFrame(draw: (blend: number, elapsedMs: number) => void): () => void;
  /**
   * Small per-game choices that outlive a restart, such as the AI's speed. A key may have 64 characters,
   * a value 1,000, and all of a game's together 16,000.
   */
  preference(key: string): string | undefined;
  setPreference(key: string, value: string): void;
  /**
   * Keeps a replay under a key of up to 64 characters, such as a level's ghost, until the game's board is
   * reset. A game keeps its latest 128, of up to 200,000 characters of events each.
   */
  storeReplay(key: string, replay: Replay): void;
  loadReplay(key: string): Promise<Replay | undefined>;
  /** The top three, and then today's best if that is someone else, when this run began. */
  readonly rivals: readonly Rival[];
  /** The top score when this run began. Its replay is there if one was kept. */
  readonly record: { initials: string; score: number; replay?: Replay } | undefined;
  /** The address of the maker's picture for each tile value that has one. New games use `assets`. */
  readonly skins: Readonly<Record<string, string>>;
  readonly reducedMotion: boolean;
  /** True on the menu, where a demo must not hold up a press, and may take a moment to appear. */
  readonly isPreview?: boolean;
  /** True on a box whose player sees only what goes to `output`. */
  readonly hasNoScreen?: boolean;
  /** True in an event or a tournament, where a game must give no hint, undo or autoplay. */
  readonly forbidsHelp?: boolean;
}

import type { ReactNode } from 'react';
import type { Control, Player } from '../../../firmware-protocol/action.ts';
import type { Game, Options } from '../game.ts';
import type { Random } from '../random.ts';
import type { Run } from '../run.ts';
import type { Cabinet } from './cabinet.ts';

/** A row of a game's start screen. The first value is the default unless `initial` names another. */
export interface Choice {
  key: string;
  label: string;
  /** All values show side by side when they have pictures, or when every label is very short. */
  values: readonly { value: string; label: string; picture?: ReactNode }[];
  initial?: string;
  /** The `difficulty` button steps this choice. */
  isDifficulty?: boolean;
  shownWhen?(options: Options): boolean;
}

/** A row of a list that the joystick runs: something to do, or a value to step through. */
export type Row =
  /** In the pause menu, play resumes before `run` is called. */
  { label: string; run(): void } | { label: string; value: string; change(step: 1 | -1): void };

/** A run being played by people: turns their input into events, and draws. */
export interface Play {
  /** Fills the screen above the hint bar. */
  view: ReactNode;
  /** Every press but those that pause, reset, stop or power off. Never auto-repeated. */
  press(control: Control, player: Player): void;
  /** A disc fell into a column, 1 to 7, of a physical board. */
  column?(column: number): void;
  /** First refusal of a keyboard key, by `KeyboardEvent.key`. Return true to keep it. */
  key?(key: string, pressed: boolean): boolean;
  /** Makes the game real-time: called 60 times a second while it is not paused. */
  tick?(): void;
  /** True while tipping the box should press the joystick, even on a box that has one. */
  wantsTipping?(): boolean;
  /** True while the game plays itself at the player's wish, so that it does not count as abandoned. */
  isAutoplaying?(): boolean;
  /** Also true while the game-over menu is up. */
  setPaused?(paused: boolean): void;
  /** Extra rows for that menu. A game-over row may bring the run back to life by sending an event. */
  rows?(menu: 'paused' | 'gameover'): Row[];
  /** The options for a restart, if play has changed them. */
  options?(): Options;
  dispose?(): void;
}

/** The default export of `<id>.game.tsx`. */
export interface GameModule<State = unknown, Event extends string = string> {
  rules: Game<State, Event>;
  choices: readonly Choice[];
  /** An unfinished run is saved as it goes, and offered again. */
  resumable?: boolean;
  /** On a box with only a joystick, `reset` and `ai`, those two keep their own meaning during play. */
  usesAiButton?: boolean;
  /** A seed that these options call for, such as the record run's, to race its ghost. */
  seedFor?(options: Options, record: Cabinet['record']): number | undefined;
  play(run: Run<State, Event>, cabinet: Cabinet): Play;
  /** The game playing itself, on the menu and in attract mode. */
  demo: {
    options: Options;
    /** Ticks between events; 1 for a real-time game. */
    ticksPerEvent: number;
    /** Runs on the page's own thread, so it must answer within a millisecond or so. */
    bot(state: State, random: Random): Event;
    /** The playing field alone, fitted to the box it is given, which may be small and of any shape. */
    view(run: Run<State, Event>, cabinet: Cabinet): ReactNode;
  };
}

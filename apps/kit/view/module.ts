import type { ReactNode } from 'react';
import type { Control, ControllerEvent, Player, PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { Game, Options } from '../game.ts';
import type { IconName } from '../icons.ts';
import type { Tune } from '../music.ts';
import type { Random } from '../random.ts';
import type { Run } from '../run.ts';
import type { Sound } from '../sound.ts';
import type { Text } from '../text.ts';
import type { Cabinet } from './cabinet.ts';

/** A row of a game's start screen. The first value is the default unless `initial` names another. */
export interface Choice<Words extends Text = string> {
  key: string;
  label: Words;
  icon?: IconName;
  /** All values show side by side when they have pictures, or when every label is very short. */
  values: readonly { value: string; label: Words; picture?: ReactNode }[];
  initial?: string;
  /** The `difficulty` button steps this choice. */
  isDifficulty?: boolean;
  /** An event does not offer this choice, and plays with its default. */
  isHelp?: boolean;
  shownWhen?(options: Options): boolean;
}

/** A row of a list that the joystick runs: something to do, or a value to step through. */
export type Row<Words extends Text = string> = {
  label: Words;
  icon?: IconName;
  /** True if it is help, after which the run's points stop counting. The row then says so, and an event leaves it out. */
  endsRanking?: boolean;
} & (
  | /** In the pause menu, play resumes before `run` is called. */ { run(): void }
  | { value: Words; change(step: 1 | -1): void }
);

/** A part of the game's view, in fractions of its size. A finger tilts by its distance from the part's middle. */
export interface TouchArea<Who extends PlayerNumber = Player> {
  player: Who;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A run being played by people: turns their input into events, and draws. */
export interface Play<Who extends PlayerNumber = Player> {
  /** Fills the screen above the hint bar. */
  view: ReactNode;
  /** Every press but those that pause, reset, stop or power off. Never auto-repeated. */
  press(control: Control, player: Who): void;
  /** What a controller reports besides buttons and tilt. A player's move ends a pause, since it has really happened. */
  controllerEvent?(event: ControllerEvent): void;
  /** True if two people play this run, each with their own controls. Otherwise it listens to one phone only. */
  isForTwo?: boolean;
  /** That player's controller was unplugged. A real-time game is paused first. */
  playerLeft?(player: Who): void;
  /** Whom a finger steers for, from where it first lands, each from 0 to 1. By default it is player 1's. */
  touchArea?(x: number, y: number): TouchArea<Who>;
  /** The short way to hear the `column` event alone. */
  column?(column: number): void;
  /** First refusal of a keyboard key, by `KeyboardEvent.key`. Return true to keep it. */
  key?(key: string, pressed: boolean): boolean;
  /** Makes the game real-time: called 60 times a second while it is not paused. */
  tick?(): void;
  /** False while a real-time game shows a menu of its own. A finger is then no tilt, and tipping is the joystick. */
  steers?(): boolean;
  /** True while tipping the box should press the joystick, even on a box that has one. */
  wantsTipping?(): boolean;
  /** True while the game plays itself at the player's wish, so that it does not count as abandoned. */
  isAutoplaying?(): boolean;
  /** Also true while the game-over menu is up. */
  setPaused?(paused: boolean): void;
  /** Extra rows for that menu, the most useful first. A game-over row may bring the run back to life by sending an event. */
  rows?(menu: 'paused' | 'gameover'): Row<Text>[];
  /** The options for a restart, if play has changed them. */
  options?(): Options;
  dispose?(): void;
}

/** The game playing itself, on the menu and in attract mode. */
export interface GameDemo<State = unknown, Event extends string = string> {
  options: Options;
  /** Ticks between events; 1 for a real-time game. */
  ticksPerEvent: number;
  /** Runs on the page's own thread, so it must answer within a millisecond or so. With none, only the record run is shown moving. */
  bot?(state: State, random: Random): Event;
  /** The playing field alone, fitted to the box it is given, which may be small and of any shape. */
  view(run: Run<State, Event>, cabinet: Cabinet): ReactNode;
}

/** The default export of `<id>.game.tsx`. */
export interface GameDefinition<
  State = unknown,
  Event extends string = string,
  Who extends PlayerNumber = Player,
> {
  rules: Game<State, Event>;
  /** 2 when left out: players 3 and 4 then play as 1 and 2. With 4, make `Who` a `PlayerNumber`. */
  players?: 2 | 4;
  choices: readonly Choice<Text>[];
  /** The axes that a tilt game uses. It opens with a picture of the box tilting that way, so it should wait for its player. */
  tilt?: 'sideways' | 'both';
  /** However the box is being held when the run starts counts as level. */
  levelsAtStart?: boolean;
  /** These are rendered before play begins. Any other sound is rendered when it is first played. */
  sounds?: readonly Sound[];
  /** It loops while the game is played. */
  music?: Tune;
  /** An unfinished run is saved as it goes, and offered again. */
  resumable?: boolean;
  /** On a box with only a joystick, `reset` and `ai`, those two keep their own meaning during play. */
  usesAiButton?: boolean;
  /** Checks of the game's workers, for `start --smoke` and `doctor --report`. Each resolves to a line to print. */
  selfTest?(): Promise<{ tryWorker(): Promise<string>; measureAi(): Promise<string> }>;
  /** A seed that these options call for, such as the record run's, to race its ghost. */
  seedFor?(options: Options, record: Cabinet['record']): number | undefined;
  play(run: Run<State, Event>, cabinet: Cabinet): Play<Who>;
  /** With none, the menu and attract mode show the game's cover. */
  demo?: GameDemo<State, Event>;
}

/** A game that is sure to have a demo and a bot, so that its own code may use them. */
export interface GameModule<
  State = unknown,
  Event extends string = string,
  Who extends PlayerNumber = Player,
> extends GameDefinition<State, Event, Who> {
  demo: Required<GameDemo<State, Event>>;
}

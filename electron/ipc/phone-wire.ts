// What passes between a phone and the box. A phone sends a report, and the box answers each with a view.
// The phone's page imports this, so it holds no schemas.
import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import type { ShownEntry } from './scores.ts';
import type { Tournament } from './tournament.ts';

/** All the controls that a phone has. In a report, the first is bit 0. */
export const PHONE_CONTROLS = ['up', 'down', 'left', 'right', 'a', 'b', 'start'] as const;
export type PhoneControl = (typeof PHONE_CONTROLS)[number];

/** The palette's colour for each player, as Sumo's marbles have them. */
export const PLAYER_COLOURS = { 1: 'coral', 2: 'sky', 3: 'sun', 4: 'mint' } as const;

export const PHONE_TILT = { fullTiltDegrees: 30, deadZoneDegrees: 2 } as const;
/** How often a phone reports though nothing has changed. */
export const HEARTBEAT_MS = { seated: 100, waiting: 1000 } as const;
export const MOST_BUTTON_STATES = 8;

/** All of a phone's state, so that a lost report needs no repair. */
export interface PhoneReport {
  /** A secret that the phone makes up, and by which it keeps its seat. */
  id: string;
  /** The id that this browser had in another tab. */
  formerId?: string;
  /** 0 until the box has answered, and then rising, so that a report which was overtaken is dropped. */
  count: number;
  /** From level: the right side dipped, and the far edge dipped. */
  degrees: [x: number, y: number];
  /** Which controls were held at each change since the last report. The last is the present state. */
  buttons: number[];
  initials?: string;
  /** `away` keeps the seat, and `gone` gives it up. */
  leaving?: 'away' | 'gone';
}

/** Why a phone with a seat is not heard just now. */
export type Pause = 'operator' | 'box' | 'turn';

/** The controls that the box's screen has a use for. The words are in the language shown. */
export interface Pad {
  title: string;
  tilt: 'none' | 'sideways' | 'both';
  /** Buttons and directions, each with what it does. */
  controls: { control: PhoneControl; label: string }[];
  asksInitials: boolean;
  /** The initials that the blocklist last turned down. */
  refused?: string;
  /** When this changes, the phone takes its pose as level. */
  levelCount: number;
}

export type PhoneView = { language: string } & (
  | { status: 'removed' | 'full' | 'gone' }
  | { status: 'waiting'; number: number; place: number; waiting: number }
  | {
      status: 'seated';
      number: number;
      player: PlayerNumber;
      waiting: number;
      /** Left out where no game is running, as under `tiltbox monitor`. */
      pad?: Pad;
      pause?: Pause;
      /** The phone vibrates when the count changes. */
      buzz: { count: number; ms: number };
    }
);

/** All that the projector's page is told. Blocked initials are masked. */
export interface BoardsView {
  language: string;
  eventName?: string;
  boards: {
    title: string;
    colour: string;
    entries: Pick<ShownEntry, 'initials' | 'score' | 'picture' | 'number'>[];
  }[];
  tournament?: Tournament & { title: string };
}

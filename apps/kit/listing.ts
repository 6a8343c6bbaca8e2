import type { AssetFolder } from './assets.ts';
import type { Game, Options } from './game.ts';
import type { Text } from './text.ts';

/** How two people play a game against each other, as players 1 and 2. */
export interface Duel {
  options: Options;
  /** Laid over them for every other replay of a drawn match, such as who begins. */
  afterDraw?: Options;
  /** What the game calls players 1 and 2. */
  sides: readonly { label: Text; colour: Listing['colour'] }[];
  /** True if the two can take turns on one joystick. */
  sharesControls?: boolean;
}

/** What the menu knows of a game before its code has loaded. */
export interface Listing {
  /** Lower-case letters and digits, with `-` or `_` between them. Scores and saves are filed under it, so it never changes. */
  id: string;
  /** In English. The screen shows `titleOf`. */
  title: string;
  /** The title from a catalogue, if it is one that should be translated. */
  shownTitle?: Text;
  tagline: Text;
  colour: 'sun' | 'coral' | 'sky' | 'mint' | 'lilac';
  /** Whether `Cabinet.output` shows enough to play by. A box with no screen offers only such games. */
  playsWithNoScreen?: boolean;
  /** Makes it a game for knockouts. Its `Status` must then name the `winner`. */
  duel?: Duel;
  /** Where makers put their own files for this game. It gets them as `Cabinet.assets`. */
  assets?: AssetFolder;
  /** Loads its rules for `tiltbox replay`. Leave it out if they are the one `Game` in `apps/<id>/rules.ts`. */
  rules?(): Promise<Game>;
}

export function titleOf({ title, shownTitle }: Pick<Listing, 'title' | 'shownTitle'>): Text {
  return shownTitle ?? title;
}

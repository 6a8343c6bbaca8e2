import type { AssetFolder } from './assets.ts';
import type { Game } from './game.ts';
import type { Text } from './text.ts';

/** What the menu knows of a game before its code has loaded. */
export interface Listing {
  /** Lower-case letters and digits. Scores and saves are filed under it, so it never changes. */
  id: string;
  /** In English. The screen shows `titleOf`. */
  title: string;
  /** The title from a catalogue, if it is one that should be translated. */
  shownTitle?: Text;
  tagline: Text;
  colour: 'sun' | 'coral' | 'sky' | 'mint' | 'lilac';
  /** Whether `Cabinet.output` shows enough to play by. A box with no screen offers only such games. */
  playsWithNoScreen?: boolean;
  /** Where makers put their own files for this game. It gets them as `Cabinet.assets`. */
  assets?: AssetFolder;
  /** Loads its rules for `tiltbox replay`. Leave it out if they are the one `Game` in `apps/<id>/rules.ts`. */
  rules?(): Promise<Game>;
}

export function titleOf({ title, shownTitle }: Pick<Listing, 'title' | 'shownTitle'>): Text {
  return shownTitle ?? title;
}

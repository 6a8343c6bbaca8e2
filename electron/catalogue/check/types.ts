import type { Finding } from '../../ipc/game-check.ts';

export type { Finding };

export interface Place {
  /** From the game's index.html. */
  file: string;
  line: number;
}

/** What an address is loaded as. A `module` is a script that may import others. */
export type Kind =
  'script' | 'module' | 'worker' | 'style sheet' | 'page' | 'picture' | 'font' | 'sound' | 'video' | 'file';

/** One thing that the game loads. */
export interface Load extends Place {
  kind: Kind;
  /** As written. With several, any one will do. */
  addresses: string[];
  /** What a relative address counts from. */
  base: URL;
  /** False if the game may never load it. */
  isSure: boolean;
  /** Only a string that looks like a file's name, so it is no matter if there is no such file. */
  isGuess?: boolean;
  /** The code that loads it may put a folder before it. */
  mayHaveFolder?: boolean;
  /** True of a page's script and link tags, for which the box takes the game's own copy of a file from outside. */
  takesOwnCopy?: boolean;
  /** It goes through the import map. */
  isImport?: boolean;
}

/** Code of any language: a whole file, or a part of a page. */
export interface Source extends Place {
  text: string;
  /** The address of the file, or for a part of a page, the page's base. */
  url: URL;
  /** The base of the page or worker that it runs in. */
  base: URL;
}

/** The keyboard keys that a game's scripts seem to read, and what else they are played with. */
export interface ControlsRead {
  /** Compared with an event's key, by `code`. */
  keys: Map<string, Place>;
  /** Every key whose name or number appears at all, by `code`. */
  mentioned: Set<string>;
  keyboard?: Place;
  pointer?: Place;
  usesTilt?: boolean;
}

/** Where each language's reader puts what it finds. */
export interface Notes {
  report(finding: Finding): void;
  load(load: Load): void;
  /** A call of a global function that does nothing on the box, unless some script has its own of that name. */
  dialog(name: string, finding: Finding): void;
  declared: Set<string>;
  /** From the pages' import maps, with each address made whole. */
  imports: Map<string, string>;
  controls: ControlsRead;
  /** The files with a script that was checked only for its syntax. */
  libraries: Set<string>;
  /** The members of `tiltbox` that are used. */
  api: Set<string>;
}

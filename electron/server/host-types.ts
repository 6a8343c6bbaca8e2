import type { Text } from '../../apps/kit/text.ts';
import type { LinkToPage, PageMessage } from '../ipc/messages.ts';

export interface HostOptions {
  configFile?: string;
  dataDir: string;
  /** Ports named by `--serial`, opened besides those of the config. */
  serialPorts: string[];
  /** From `--baud`, which overrides the config. */
  baud?: number;
  /** One more dropped-in game, from any path. It comes first, and is watched closely for changes. */
  extraGame?: string;
  /** From `--phones`: an address, or true for the config's. */
  phones?: string | true;
  /** Writes a line for scripts to read. */
  print?(line: string): void;
  /** Powers the computer off. Rejects, saying why, if it may not. */
  powerOff(): Promise<void>;
  /** Closes this host and starts another in its place. Without it, a restore waits for the next start. */
  restart?(): void;
  log(line: string): void;
}

export interface GameFileReply {
  /** The game's path on the server. */
  base: string;
  type: string;
  bytes: Buffer;
}

export interface Host {
  /** Serves this page until the returned function is called. */
  attach(link: LinkToPage): () => void;
  /** Hears every valid message from a page: for the shells' readiness checks and watchdog. */
  onPageMessage(listener: (message: PageMessage) => void): () => void;
  /** Shows a notice on screen, or with null takes it down. */
  setNotice(id: string, words: Text | null): void;
  /** The game's asset file at this path of the server, if there is one. Text comes as a string. */
  readAsset(urlPath: string): Promise<Buffer | string | undefined>;
  /** The dropped-in game's file at this path of the server, if there is one. */
  readGameFile(urlPath: string): Promise<GameFileReply | undefined>;
  /** Finishes pending writes and lets go of the devices. */
  close(): Promise<void>;
}

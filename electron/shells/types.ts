import type { PageMessage } from '../ipc/messages.ts';

export const SHELLS = ['electron', 'chromium', 'none'] as const;
export type ShellName = (typeof SHELLS)[number];

/** Plain data, because it is handed to the Electron process as JSON. */
export interface KioskOptions {
  configFile?: string;
  dataDir: string;
  serialPorts: string[];
  /** From `--baud`, which overrides the config. */
  baud?: number;
  /** 0 takes any free one. */
  port: number;
  windowed: boolean;
  /** Has the page test itself once the menu has drawn. */
  selfTest?: 'smoke' | 'report';
}

/** What a shell needs of whoever runs it. */
export interface Launcher {
  log(line: string): void;
  /** Ends the kiosk for good. */
  quit(): void;
}

export interface WindowListener {
  message(message: PageMessage): void;
  /** Somebody closed the window. */
  closed(): void;
  /** The reason follows the shell's name: "exited with status 1". */
  failed(reason: string): void;
}

export interface KioskWindow {
  ping(): void;
  /** Resolves once its processes are gone, however wedged they were. */
  close(): Promise<void>;
}

export interface Shell {
  title: string;
  openWindow(listener: WindowListener): KioskWindow;
  close(): Promise<void>;
}

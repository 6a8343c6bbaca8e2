import type { PageMessage } from '../ipc/messages.ts';
import type { HostOptions } from '../server/host-types.ts';

export const SHELLS = ['electron', 'chromium', 'none'] as const;
export type ShellName = (typeof SHELLS)[number];

/** Plain data, because it is handed to the Electron process as JSON. */
export interface KioskOptions extends Omit<HostOptions, 'print' | 'powerOff' | 'restart' | 'log'> {
  /** 0 takes any free one. */
  port: number;
  windowed: boolean;
  /** Has the page test itself once the menu has drawn. */
  selfTest?: 'smoke' | 'report';
  /** The screen that the page starts on, if not the menu. */
  opensOn?: string;
}

/** What a shell needs of whoever runs it. */
export interface Launcher {
  log(line: string): void;
  /** Writes a line for scripts to read. Left out, it goes to this process's stdout. */
  print?(line: string): void;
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

export interface WindowPlan {
  /** Names the screen to the compositor, and the sound card to ALSA. */
  env: NodeJS.ProcessEnv;
  inSoftware: boolean;
  /** The screen that the page starts on, if not the menu. */
  opensOn?: string;
  /** Whether a picture that stands still has frozen. A window on a desktop may only be covered. */
  mustDraw: boolean;
}

export const PLAIN_WINDOW: WindowPlan = { env: {}, inSoftware: false, mustDraw: false };

export interface Planner {
  next(): WindowPlan;
  /** Asked at each ping. True once the screen or sound card has changed for good. */
  wantsNewWindow(): boolean;
  /** Whether either differs at this moment, which would explain a window's failure. */
  isOutdated(): boolean;
  hear(message: PageMessage): void;
  pictureFroze(): void;
}

export interface Shell {
  title: string;
  openWindow(listener: WindowListener, plan?: WindowPlan): KioskWindow;
  close(): Promise<void>;
}

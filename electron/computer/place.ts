import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** What kind of computer the kiosk finds itself on. */
export interface Place {
  /** The folder that holds `sys` and `run`. Tests give their own in TILTBOX_SYSTEM_ROOT. */
  root: string;
  /** An installed box, which starts a compositor of its own. */
  isBox: boolean;
  /** Whether a desktop's sound server chooses the sound card. */
  hasSoundServer: boolean;
  /** A folder that outlives a restart of the kiosk, but not of the computer. */
  runFolder?: string;
  /** A folder that is used in place of a USB stick. */
  stickFolder?: string;
}

export function findPlace(env = process.env): Place {
  const isBox = Boolean(env.TILTBOX_COMPOSITOR);
  const socket = env.XDG_RUNTIME_DIR && join(env.XDG_RUNTIME_DIR, 'pulse/native');
  return {
    root: env.TILTBOX_SYSTEM_ROOT ?? '/',
    isBox,
    // PipeWire answers on PulseAudio's socket too. The box's window can reach no such socket.
    hasSoundServer: !isBox && Boolean(env.PULSE_SERVER || (socket && existsSync(socket))),
    runFolder: isBox ? env.RUNTIME_DIRECTORY : undefined,
    stickFolder: env.TILTBOX_STICK || undefined,
  };
}

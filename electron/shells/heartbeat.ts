import { messageOf } from '../system/errors.ts';

const BEATS_PER_LIMIT = 5;

/**
 * Under the package's unit, has systemd replace this process if its event loop ever stops for
 * TILTBOX_WATCHDOG_SECONDS. It is armed from here so that a slow start is not taken for that.
 */
export async function startHeartbeat(log: (line: string) => void): Promise<void> {
  const limitMs = Number(process.env.TILTBOX_WATCHDOG_SECONDS) * 1000;
  if (!limitMs) return;
  try {
    // Node has no datagram Unix sockets of its own.
    const { default: koffi } = await import('koffi');
    const notify = koffi.load('libsystemd.so.0').func('int sd_notify(int unset, const char *state)');
    notify(0, `WATCHDOG_USEC=${limitMs * 1000}`);
    setInterval(() => notify(0, 'WATCHDOG=1'), limitMs / BEATS_PER_LIMIT).unref();
  } catch (error) {
    log(`systemd will not notice if the host freezes: ${messageOf(error)}`);
  }
}

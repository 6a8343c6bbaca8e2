import type { PageMessage } from '../ipc/messages.ts';
import { PLAIN_WINDOW, type Planner, type Shell } from './types.ts';

export const PING_PERIOD_MS = 1000;
/** Silence is counted in pings and not by the clock, so that a suspended or stalled computer blames no page. */
export const PINGS_UNTIL_FROZEN = 8;
/** Far longer than a cold start from a slow SD card. */
export const PINGS_UNTIL_BLANK = 90;
/** After so many reopenings in a row that never reach the menu, the display itself is probably gone. */
export const MAX_FAILED_REOPENINGS = 3;
/** So many windows in a row that draw the menu and fail within `PONGS_UNTIL_SETTLED` are a shell that does not work here. */
export const MAX_SHORT_LIVES = 8;
export const PONGS_UNTIL_SETTLED = 10;

const PICTURE_FROZE = 'stopped drawing';
const OUTDATED = 'had the wrong screen or sound card';

export interface Supervision {
  stop: AbortSignal;
  /** Closing an ordinary window ends the run; a kiosk's comes back. */
  windowed: boolean;
  planner?: Planner;
  message(message: PageMessage): void;
  log(line: string): void;
}

interface Ending {
  drewMenu: boolean;
  pongs: number;
  /** Unset when the end was asked for. */
  fault?: string;
}

function watchWindow(shell: Shell, { stop, windowed, planner, message }: Supervision): Promise<Ending> {
  return new Promise((resolve, reject) => {
    let drewMenu = false;
    let pongs = 0;
    let silentPings = 0;
    let stalledPongs = 0;
    let ended = false;
    const plan = planner?.next() ?? PLAIN_WINDOW;

    const window = shell.openWindow(
      {
        message(received) {
          if (ended) return;
          if (received.type === 'ready') drewMenu = true;
          if (received.type === 'pong') {
            pongs += 1;
            stalledPongs = received.stalled && plan.mustDraw ? stalledPongs + 1 : 0;
          }
          if (drewMenu) silentPings = 0;
          planner?.hear(received);
          message(received);
        },
        closed: () => end(windowed && drewMenu ? undefined : 'was closed'),
        failed: end,
      },
      plan,
    );

    const timer = setInterval(() => {
      silentPings += 1;
      if (planner?.wantsNewWindow()) end(OUTDATED);
      else if (stalledPongs >= PINGS_UNTIL_FROZEN) end(PICTURE_FROZE);
      else if (silentPings > (drewMenu ? PINGS_UNTIL_FROZEN : PINGS_UNTIL_BLANK))
        end(drewMenu ? 'froze' : 'stayed blank');
      else if (drewMenu) window.ping();
    }, PING_PERIOD_MS);

    const onStop = (): void => end();
    stop.addEventListener('abort', onStop);

    function end(fault?: string): void {
      if (ended) return;
      ended = true;
      clearInterval(timer);
      stop.removeEventListener('abort', onStop);
      window.close().then(() => resolve({ drewMenu, pongs, fault }), reject);
    }
  });
}

/**
 * Keeps a window showing the kiosk until told to stop, replacing one that crashes, freezes, is closed or is outdated.
 * Rejects if the first never draws the menu, or if replacements keep failing to.
 */
export async function supervise(shell: Shell, supervision: Supervision): Promise<void> {
  let triesLeft = 1;
  let shortLives = 0;
  while (!supervision.stop.aborted) {
    const { drewMenu, pongs, fault } = await watchWindow(shell, supervision);
    if (!fault || supervision.stop.aborted) return;
    // A screen that has come or gone is no fault of the shell's.
    if (fault === OUTDATED || supervision.planner?.isOutdated()) continue;
    if (fault === PICTURE_FROZE) supervision.planner?.pictureFroze();
    triesLeft = drewMenu ? MAX_FAILED_REOPENINGS : triesLeft - 1;
    if (triesLeft === 0) throw new Error(`${shell.title} did not draw the menu: it ${fault}`);
    shortLives = pongs < PONGS_UNTIL_SETTLED ? shortLives + 1 : 0;
    if (shortLives === MAX_SHORT_LIVES) throw new Error(`${shell.title} keeps failing: it ${fault}`);
    supervision.log(`${shell.title} ${fault}; opening it again.`);
  }
}

// Decides when to report. Tilt is never queued: a report is made only when it can go, from the pose at that moment.
import { MOST_BUTTON_STATES, type PhoneReport } from '../../../electron/ipc/phone-wire.ts';
import type { Tilt } from '../../../firmware-protocol/action.ts';

/** On a WebSocket, a press need not wait for the answer to the last tilt. */
const MOST_UNANSWERED = 4;
/** No faster than this, however fast the sensor is. */
const SHORTEST_GAP_MS = 8;

export type Extras = Pick<PhoneReport, 'initials' | 'leaving'>;
export type Contents = Omit<PhoneReport, 'id' | 'formerId'>;

export interface Outbox {
  tilt(degrees: Tilt): void;
  hold(bits: number): void;
  add(extras: Extras): void;
  /** The report to send now, if one is due. `keepsOrder` says that it cannot overtake an earlier one. */
  next(nowMs: number, heartbeatMs: number, keepsOrder: boolean): Contents | undefined;
  answered(): void;
  /** No answer will come. Presses that have waited this long would do more harm than good. */
  lost(): void;
}

export function createOutbox(): Outbox {
  let degrees: Contents['degrees'] = [0, 0];
  let held = 0;
  let changes: number[] = [];
  let extras: Extras | undefined;
  let sent = { degrees: '', atMs: -Infinity };
  let count = 0;
  let isKnown = false;
  let unanswered = 0;

  return {
    tilt: ({ x, y }) => void (degrees = [Math.round(x * 10) / 10, Math.round(y * 10) / 10]),
    hold(bits) {
      if (bits !== held) changes = [...changes, (held = bits)].slice(-MOST_BUTTON_STATES);
    },
    add: (more) => void (extras = { ...extras, ...more }),
    next(nowMs, heartbeatMs, keepsOrder) {
      const isUrgent = changes.length > 0 || extras !== undefined;
      const gapMs = degrees.join() === sent.degrees ? heartbeatMs : SHORTEST_GAP_MS;
      const hasRoom = unanswered < (isUrgent && keepsOrder ? MOST_UNANSWERED : 1);
      if (!hasRoom || !(isUrgent || nowMs - sent.atMs >= gapMs)) return undefined;
      const buttons = changes.length > 0 ? changes : [held];
      const contents = { count: isKnown ? ++count : 0, degrees, buttons, ...extras };
      [changes, extras, sent] = [[], undefined, { degrees: degrees.join(), atMs: nowMs }];
      unanswered++;
      return contents;
    },
    answered() {
      isKnown = true;
      unanswered = Math.max(0, unanswered - 1);
    },
    lost() {
      [changes, unanswered] = [[], 0];
    },
  };
}

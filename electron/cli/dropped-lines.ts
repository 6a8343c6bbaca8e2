import type { DropReason } from '../bridge/drivers/serial/messages.ts';
import { sampleOf } from '../bridge/drivers/serial/unreadable.ts';

/** Past so many lines a second the rest are only counted, or a flood of junk would bury the actions. */
const SHOWN_PER_SECOND = 50;
const SHOWN_CHARACTERS = 130;

const REASONS: Record<string, string> = {
  'too-long': 'it is too long, at more than 128 bytes',
  'not-ascii': 'it is not plain ASCII text; is the baud rate right?',
  checksum: 'its checksum is wrong',
  unknown: 'it is an unknown kind of line',
  malformed: 'it is malformed: its values do not fit its first word',
  'not-gravity': 'it is not acceleration',
  spare: 'the port also sends acceleration that is named as such',
  'lone-axis': 'it is one axis, and counts only when x, y and z follow each other',
  complaint: "the board's own program reports a fault",
} satisfies Record<DropReason, string>;

/** Returns what tells of each dropped line, and why it was dropped. */
export function tellDroppedLines(
  warn: (text: string) => void,
): (port: string, line: string, reason: string) => void {
  let count = 0;

  function endSecond(): void {
    if (count > SHOWN_PER_SECOND) warn(`dropped ${count - SHOWN_PER_SECOND} more lines in that second.`);
    count = 0;
  }

  return (port, line, reason) => {
    if (count === 0) setTimeout(endSecond, 1000);
    if (++count > SHOWN_PER_SECOND) return;
    warn(`${port}: dropped "${sampleOf(line, SHOWN_CHARACTERS)}": ${REASONS[reason] ?? reason}`);
  };
}

import type { Finding } from '../../bridge/finding.ts';

export type { Finding };

const MARKS = { ok: 'ok  ', note: 'note', fail: 'FAIL' };
const NAME_WIDTH = 12;

export function formatFinding({ name, level, text, fix }: Finding): string {
  // A USB device names itself, so its words may hold anything.
  const line = `${MARKS[level]}  ${name.padEnd(NAME_WIDTH)} ${text.replace(/\p{Cc}/gu, ' ')}`;
  return fix ? `${line}\n${' '.repeat(MARKS.ok.length + NAME_WIDTH + 3)}Fix: ${fix}` : line;
}

// Reads one cell as a spreadsheet may have respelled it. Each reader throws the cause if it cannot be sure.
import { initialsSchema } from '../../ipc/scores.ts';
import { NO_INITIALS } from '../../storage/boards.ts';

const MAX_QUOTED_CHARACTERS = 40;

/** A cell as it may safely stand in a one-line message. */
export function quoted(cell: string): string {
  const cut = cell.length > MAX_QUOTED_CHARACTERS ? `${cell.slice(0, MAX_QUOTED_CHARACTERS)}...` : cell;
  return `"${cut.replace(/\p{C}/gu, ' ')}"`;
}

/** Without invisible marks, wide forms, or the `'` and `="..."` that keep a cell as text. */
export function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^="(.*)"$|^["“'](.*)["”']$|^'(.*)$/, '$1$2$3')
    .replace(/\s+/g, ' ');
}

export function plainName(cell: string): string {
  return tidy(cell)
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}

/** `Zoë` is ZOE, `Alice` ALI and `Al` AL?. Nothing for a cell that is no name, or is initials already. */
export function shortenName(cell: string): string | undefined {
  const name = tidy(cell);
  if (!/^\p{L}[\p{L}\p{M}\d .,'’-]*$/u.test(name) || /^[a-z\d]{3}$/i.test(name)) return undefined;
  const letters = name
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
  return letters.slice(0, 3).padEnd(3, '?');
}

export function readInitials(cell: string): string {
  const initials = tidy(cell)
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    // Taken for numbers, 007 comes back as 7 and 1E5 as 1.00E+05.
    .replace(/^(\d{1,3})(?:[.,]0{1,2})?$/, (_, digits: string) => digits.padStart(3, '0'))
    .replace(/^([1-9])(?:[.,]0+)?E\+0*(\d)$/, '$1E$2');
  if (initials === '') return NO_INITIALS;
  if (initialsSchema.safeParse(initials).success) return initials;
  throw new Error(`the initials ${quoted(cell)} are not three of A-Z, 0-9 and ?`);
}

/** Whether `1.000` may well be one, written to three decimals, in a file with this delimiter. */
function mayBeDecimal(text: string, delimiter: string): boolean {
  const [, mark, digits] = /^\d{1,3}([.,])(\d{3})$/.exec(text) ?? [];
  if (mark === '.' && delimiter === ',') return true;
  return digits === '000' && mark !== { ',': ',', ';': '.' }[delimiter];
}

/** `1.2E+01` is 12. `1.23E+05` has lost its last digits, and no guess brings them back. */
function withoutExponent(text: string): string {
  const [, first, rest = '', exponent] = /^(\d)(?:[.,](\d+))?e\+?(\d\d?)$/i.exec(text) ?? [];
  if (!first) return text;
  if (rest.length >= Number(exponent)) return String(Number(`${first}.${rest}e${exponent}`));
  throw new Error(`the score ${quoted(text)} may have been rounded; write it in digits alone`);
}

export function readScore(cell: string, delimiter: string): number {
  const text = withoutExponent(tidy(cell).replace(/^\+/, ''));
  const [, plain] = /^(\d+)(?:[.,]0+)?$/.exec(text) ?? [];
  const [, grouped] =
    /^([1-9]\d{0,2}([.,'’ ])(?:\d{3}\2|\d{2}(?=,)\2)*\d{3})(?:(?!\2)[.,]0+)?$/.exec(text) ?? [];
  const score = Number(grouped?.replace(/\D/g, '') ?? plain);
  if (!Number.isSafeInteger(score))
    throw new Error(`the score ${quoted(cell)} is not a whole number from 0 up`);
  if (grouped && mayBeDecimal(text, delimiter)) {
    throw new Error(`the score ${quoted(cell)} may be ${score} or a decimal; write it in digits alone`);
  }
  return score;
}

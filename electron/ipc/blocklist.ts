const LOOK_ALIKES: Record<string, string> = { 0: 'O', 1: 'I', 3: 'E', 4: 'A', 5: 'S', 7: 'T', 8: 'B' };

const asRead = (initials: string): string =>
  initials.toUpperCase().replace(/\d/g, (digit) => LOOK_ALIKES[digit] ?? digit);

/** Digits count as the letters that they look like. */
export function isBlocked(initials: string, blocklist: readonly string[]): boolean {
  return blocklist.some((blocked) => asRead(blocked) === asRead(initials));
}

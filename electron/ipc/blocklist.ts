const LOOK_ALIKES: Record<string, string> = { 0: 'O', 1: 'I', 3: 'E', 4: 'A', 5: 'S', 7: 'T', 8: 'B' };
/** Not `???`, which would invite the player to sign again. */
const MASK = '***';

const asRead = (initials: string): string =>
  initials.toUpperCase().replace(/\d/g, (digit) => LOOK_ALIKES[digit] ?? digit);

/** Digits count as the letters that they look like. */
export function isBlocked(initials: string, blocklist: readonly string[]): boolean {
  return blocklist.some((blocked) => asRead(blocked) === asRead(initials));
}

/** Gives a function that hides an entry's initials if they are blocked. */
export function createMask(
  blocklist: readonly string[],
): <Entry extends { initials: string }>(entry: Entry) => Entry {
  const blocked = new Set(blocklist.map(asRead));
  return (entry) => (blocked.has(asRead(entry.initials)) ? { ...entry, initials: MASK } : entry);
}

/** `2026-12-29 14:30:05` in the box's zone, which spreadsheets read alike in every country. */
export function localDate(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

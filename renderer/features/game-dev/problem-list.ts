import type { Finding } from '../../../electron/ipc/game-check.ts';

/** Whether the browser is only repeating what the check has said in plainer words. */
function repeats(heard: Finding, { file, line, text }: Finding): boolean {
  if (heard.line !== undefined && heard.file === file && heard.line === line) return true;
  const [, address] = /(?:Cannot load|no network, so) (\S+?)\.?(?:$| was)/.exec(heard.text) ?? [];
  return address !== undefined && text.includes(` ${address} `);
}

/** The check's faults, then what else went wrong in play. Warnings are left to the terminal. */
export function problemList(checked: readonly Finding[], heard: readonly Finding[]): Finding[] {
  const faults = checked.filter(({ isFault }) => isFault);
  return [...faults, ...heard.filter((each) => !faults.some((fault) => repeats(each, fault)))];
}

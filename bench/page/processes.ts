import { readdirSync, readFileSync } from 'node:fs';

const CLOCK_TICK_MS = 10;

/** A process may end between being listed and being read. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/PID/stat that follow the name. */
const statOf = (pid: number): number[] =>
  read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);

function familyOf(root: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Number.isInteger)
    .map((pid) => ({ pid, parent: statOf(pid)[1] }));
  const family = [root];
  for (const member of family)
    family.push(...parents.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  return family;
}

const total = (root: number, measure: (pid: number) => number): number =>
  familyOf(root).reduce((sum, pid) => sum + measure(pid), 0);

/** Of a process and its descendants. Proportional set size counts a shared page once. */
export function memoryMb(root: number): number {
  return total(root, (pid) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024);
}

/** Of a process and its descendants, so far. */
export function processorMs(root: number): number {
  return total(root, (pid) => {
    const [user = 0, system = 0] = statOf(pid).slice(11, 13);
    return (user + system) * CLOCK_TICK_MS;
  });
}

export function openFiles(pid: number): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

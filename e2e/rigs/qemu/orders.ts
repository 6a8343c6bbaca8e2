// The guest's end of its exchange with a test: one JSON order per line, then its answer.
import { execFile } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const print = (value: object): void => console.log(JSON.stringify(value));

/** The guest's set-up must have copied busybox to /host/run. */
export async function runShell(line: string): Promise<string> {
  return (await promisify(execFile)('/run/busybox', ['sh', '-ec', line])).stdout.trim();
}

/** Prints `ready` once it is listening. */
export function obeyOrders<Order>(obey: (order: Order) => Promise<unknown>): void {
  createInterface({ input: process.stdin, terminal: false }).on('line', (line) =>
    obey(JSON.parse(line) as Order).then(
      (answer) => print({ answer: answer ?? null }),
      (error: unknown) => print({ answer: null, error: String(error) }),
    ),
  );
  console.log('ready');
}

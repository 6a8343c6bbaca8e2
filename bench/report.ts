export interface BenchOptions {
  /** Paths of native programs to compare with, by name: `--peer pons=/path/to/c4solver`. */
  peers: Record<string, string>;
  /** Runs the long form, which the docs' figures come from. */
  full: boolean;
  /** Words from the names of the rows that are wanted: `--only menu sumo`. Left out, all are. */
  only?: string[];
}

export function isChosen(name: string, only: BenchOptions['only']): boolean {
  return only?.some((word) => name.toLowerCase().includes(word.toLowerCase())) ?? true;
}

/** The default export of each `NAME.bench.ts`. */
export type Bench = (options: BenchOptions) => Promise<void>;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)] ?? NaN;
}

/** The median and the range: "4.1 (3.9-4.6)". */
export function spread(values: readonly number[], digits = 1): string {
  const [middle, low, high] = [50, 0, 100].map((percent) => percentile(values, percent).toFixed(digits));
  return `${middle} (${low}-${high})`;
}

export function verdict(met: boolean): string {
  return met ? 'met' : 'MISSED';
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((key) => row[key] ?? '')),
  ];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

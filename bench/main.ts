import { readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import type { Bench } from './report.ts';

const SUFFIX = '.bench.ts';
const names = readdirSync('bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

function addPeer(text: string, peers: Record<string, string>): Record<string, string> {
  const [, name, path] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!name || !path) throw new InvalidArgumentError('Write it as NAME=PATH.');
  return { ...peers, [name]: path };
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[names...]', 'the benchmarks to run (default: all)').choices(names))
  .option(
    '--peer <name=path>',
    'a program to compare with (pons, nneonneo, tiltbox), or a sensor recording (recording)',
    addPeer,
    {},
  )
  .option(
    '--only <words...>',
    'only the rows with one of these words in their names (frames, latency, footprint)',
  )
  .option('--full', 'the long form', false)
  .parse();
const {
  peer: peers,
  full,
  only,
} = program.opts<{ peer: Record<string, string>; full: boolean; only?: string[] }>();

console.log(
  `${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const name of program.args.length > 0 ? program.args : names) {
  const { default: bench } = (await import(`./${name}${SUFFIX}`)) as { default: Bench };
  await bench({ peers, full, only });
}

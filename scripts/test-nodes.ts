import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { debianNodeRoot } from './package/debian-node.ts';
import { run, runScript } from './package/shell.ts';

/** The host, bridge, shells and command line: from source, and built wherever a test runs `tiltbox`. */
const HOST_TESTS = ['electron/'];

/** Vitest itself needs Node 20, so it stays on this one, and forks `node` for every test file. */
function vitestOn(node: string, major: number, filters: string[]): string[] {
  const preload = (code: string): string => `--import=data:text/javascript,${encodeURIComponent(code)}`;
  const redirect = preload(`process.execPath = ${JSON.stringify(node)}; process.execArgv = [];`);
  const insist = preload(`if (parseInt(process.versions.node) !== ${major}) throw new Error('Wrong Node');`);
  return [
    redirect,
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config=scripts/test-nodes.config.ts',
    `--execArgv=${insist}`,
    ...filters,
  ];
}

function testOnDebians(filters: string[]): void {
  const root = debianNodeRoot('amd64');
  const node = join(root, 'usr/bin/node');
  // It looks for parts of itself under /usr, so they are laid beneath this system's, for these processes alone.
  const script =
    'mount -t overlay overlay -o "lowerdir=/usr:$1/usr" /usr; "$1/usr/bin/node" --version; shift; exec "$@"';
  const ownMounts = process.getuid?.() === 0 ? ['--mount'] : ['--mount', '--map-root-user'];
  run('unshare', [
    ...ownMounts,
    'sh',
    '-ec',
    script,
    '-',
    root,
    process.execPath,
    ...vitestOn(node, 18, filters),
  ]);
}

function testOnCondaForges(filters: string[]): void {
  const prefix = resolve('.cache/nodes/24');
  const node = join(prefix, 'bin/node');
  if (!existsSync(node))
    run('micromamba', [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--channel',
      'conda-forge',
      'nodejs=24',
    ]);
  run(node, ['--version']);
  run(process.execPath, vitestOn(node, 24, filters));
}

await runScript(
  new Command('test:nodes')
    .description("Runs the host's tests on Debian's Node 18.20 and conda-forge's 24 (needs micromamba).")
    .argument('[files...]', 'only these tests', HOST_TESTS)
    .action((filters: string[]) => {
      testOnDebians(filters);
      testOnCondaForges(filters);
    }),
);

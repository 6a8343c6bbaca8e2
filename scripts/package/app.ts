import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPILED_ENDING } from '../../electron/cli/start-scripts.ts';
import { type Architecture, ARCHITECTURES } from './natives.ts';
import { QUIET_NPM, run } from './shell.ts';

/** Both native modules carry binaries for other systems, and sources that nothing here compiles. */
function prune(modules: string, cpu: string): void {
  const prebuilds = '@serialport/bindings-cpp/prebuilds';
  const unwanted = [
    ...readdirSync(join(modules, prebuilds)).flatMap((name) =>
      name === `linux-${cpu}` ? [] : `${prebuilds}/${name}`,
    ),
    ...readdirSync(modules, { recursive: true, encoding: 'utf8' }).filter((path) =>
      /[./]musl[._]/.test(path),
    ),
    ...['.bin', 'koffi/doc', 'koffi/lib', 'koffi/vendor'],
  ];
  for (const path of unwanted) rmSync(join(modules, path), { recursive: true, force: true });
}

/** The box compiles the scripts for its own Node when it installs them. */
const isForAnyNode = (path: string): boolean => !path.endsWith(COMPILED_ENDING);

/** Fills `folder` with the built product and its run-time dependencies, for a processor that need not be this one. */
export function stageApp(folder: string, architecture: Architecture): void {
  const { cpu } = ARCHITECTURES[architecture];
  mkdirSync(folder, { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { files: string[] };
  for (const path of [...manifest.files, 'package.json', 'package-lock.json']) {
    cpSync(path, join(folder, path), { recursive: true, filter: isForAnyNode });
  }
  run('npm', ['ci', '--omit=dev', '--ignore-scripts', '--os=linux', `--cpu=${cpu}`, ...QUIET_NPM], {
    cwd: folder,
  });
  prune(join(folder, 'node_modules'), cpu);
  rmSync(join(folder, 'package-lock.json'));
  const installed = { ...manifest, scripts: undefined, devDependencies: undefined };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(installed, null, 2));
}

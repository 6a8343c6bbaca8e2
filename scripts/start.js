// `npm start`: installs what is missing, builds what is out of date, and runs `tiltbox start`.
// It is plain JavaScript, because a fresh clone has nothing that runs TypeScript.
import { spawnSync } from 'node:child_process';

/**
 * Ends this script if the step fails. The step has already said why.
 * @param {string} program
 * @param {string[]} args
 */
function runStep(program, args) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

// On Linux the browser may have to be installed too.
if (process.platform === 'linux') runStep('sh', ['scripts/setup.sh', 'run']);
else runStep(process.execPath, ['scripts/setup/npm-packages.js']);
runStep(process.execPath, ['--import=tsx', 'scripts/build.ts']);

// The kiosk runs in this process, because Windows cannot pass a signal on to another without killing it.
process.argv.splice(2, 0, 'start');
await import('../dist/node/tiltbox.js');

import { Argument, Command } from 'commander';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { PHASE_NAMES } from '../e2e/rigs/monkey/run.ts';
import { wholeNumber } from '../electron/cli/options.ts';
import { endurance } from './soak/endurance.ts';
import { monkey } from './soak/monkey.ts';

const program = new Command('npm run soak --')
  .addArgument(
    new Argument(
      '[parts...]',
      "run only these: the monkey, some of the monkey's phases, or the endurance run",
    ).choices(['monkey', ...PHASE_NAMES, 'endurance']),
  )
  .option(
    '--inputs <n>',
    "repeat the monkey's laps until it has made this many inputs",
    wholeNumber(0, 1e9),
    0,
  )
  .option(
    '--minutes <n>',
    'add turns to the endurance run until it has lasted this long',
    wholeNumber(0, 10_000),
    0,
  )
  .option('--seed <n>', 'for the random inputs', wholeNumber(0, 2 ** 32 - 1), 1)
  .option(
    '--snapshots <folder>',
    "keep the page's heap after each turn there, for Chromium's developer tools",
  )
  .parse();
const options = program.opts<Record<'inputs' | 'minutes' | 'seed', number> & { snapshots?: string }>();
const parts = program.args.length > 0 ? program.args : ['monkey', 'endurance'];
const phases = PHASE_NAMES.filter((name) => parts.includes('monkey') || parts.includes(name));

const browser = await launchChromium();
try {
  if (phases.length > 0 && !(await monkey(browser, phases, options.inputs, options.seed)))
    process.exitCode = 1;
  if (parts.includes('endurance') && !(await endurance(browser, options))) process.exitCode = 1;
} finally {
  await browser.close();
}

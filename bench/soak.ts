import { Argument, Command } from 'commander';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';
import { wholeNumber } from '../electron/cli/options.ts';
import { endurance } from './soak/endurance.ts';
import { monkey } from './soak/monkey.ts';

const program = new Command('npm run soak --')
  .addArgument(new Argument('[part]', 'run only this part').choices(['monkey', 'endurance']))
  .option('--inputs <n>', "the monkey's random inputs", wholeNumber(1000, 1e9), 100_000)
  .option('--minutes <n>', 'the length of the endurance run', wholeNumber(9, 10_000), 30)
  .option('--seed <n>', 'for the random inputs', wholeNumber(0, 2 ** 32 - 1), 1)
  .parse();
const { inputs, minutes, seed } = program.opts<Record<'inputs' | 'minutes' | 'seed', number>>();
const [part] = program.args;

const browser = await launchChromium();
const shell = chromiumShell(browser);
try {
  if (part !== 'endurance' && !(await monkey(shell, inputs, seed))) process.exitCode = 1;
  if (part !== 'monkey' && !(await endurance(shell, minutes, seed))) process.exitCode = 1;
} finally {
  await browser.close();
}

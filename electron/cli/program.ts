import { Command } from 'commander';
import { codeOf, messageOf } from '../system/errors.ts';
import { defaultConfigFile, defaultDataDir, packageVersion } from '../system/paths.ts';
import { keepConsolePrintable, printable } from './printable.ts';

/** Runs the command line. Each of `commands` adds one to it. */
export async function runProgram(commands: ((program: Command) => void)[]): Promise<void> {
  keepConsolePrintable();

  const program = new Command('tiltbox')
    .description('An arcade box for the Raspberry Pi')
    .version(packageVersion())
    .option('--config <file>', `the config file (default: ${defaultConfigFile()})`)
    .option('--data <dir>', `the folder for scores and saved games (default: ${defaultDataDir()})`)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) =>
        write(
          `tiltbox: ${printable(text)
            .replace(/^error: /, '')
            .trim()
            .replace(/\n/g, ' ')}\n`,
        ),
    });

  for (const add of commands) add(program);

  // A reader such as `head` may leave early; that is no failure.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));

  try {
    await program.parseAsync();
  } catch (error) {
    console.error(`tiltbox: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

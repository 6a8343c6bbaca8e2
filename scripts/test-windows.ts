import { Command } from 'commander';
import { runScript } from './package/shell.ts';
import { cloneLastCommit } from './test-windows/clone.ts';
import { COMMAND_SCENES } from './test-windows/command-scenes.ts';
import { WINDOW_SCENES } from './test-windows/window-scenes.ts';
import { prepareWine, resetWindows, stopWine } from './test-windows/wine.ts';

const SCENES = Object.entries({ ...COMMAND_SCENES, ...WINDOW_SCENES });

async function testWindows(words: string[], { reuse = false }: { reuse?: boolean }): Promise<void> {
  const chosen = SCENES.filter(([name]) => words.every((word) => name.includes(word)));
  if (chosen.length === 0) throw new Error(`No check has "${words.join(' ')}" in its name.`);
  console.error(
    'STAND-IN: this is Wine, not Windows. Edge and Electron are stand-ins that draw in Chromium.',
  );
  try {
    await prepareWine(reuse);
    await cloneLastCommit(reuse);
    for (const [name, scene] of chosen) {
      resetWindows();
      await scene();
      console.log(`ok ${name}`);
    }
  } finally {
    stopWine();
  }
  if (reuse) console.log('SKIPPED: installing into a fresh clone.');
  console.log(`${chosen.length} passed, 0 failed, ${SCENES.length - chosen.length} skipped`);
}

await runScript(
  new Command('test:windows')
    .description("Runs the last commit's npm start on Node for Windows, under Wine (needs micromamba).")
    .argument('[words...]', 'only the checks that have these in their names')
    .option('--reuse', "keep the last run's npm packages, which take minutes to install")
    .action(testWindows),
);

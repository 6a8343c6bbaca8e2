import { Argument, Command } from 'commander';
import type { PNG } from 'pngjs';
import { launchChromium } from '../../e2e/rigs/browser.ts';
import type { Scene } from './scene.ts';
import { pictureOf, saveSheet } from './sheet.ts';

/** Plays the scenes that the command line names, or all of them, and saves their sheets. */
export async function playScenes(
  scenes: Record<string, Scene>,
  columnsFor: (pictures: number) => number,
): Promise<void> {
  const { args } = new Command()
    .addArgument(
      new Argument('[scenes...]', 'the scenes to play (default: all)').choices(Object.keys(scenes)),
    )
    .parse();
  const browser = await launchChromium();
  try {
    for (const [name, scene] of Object.entries(scenes)) {
      if (args.length > 0 && !args.includes(name)) continue;
      console.log(name);
      const sheets: Record<string, PNG[]> = {};
      await scene(browser, async (sheet, page) => void (sheets[sheet] ??= []).push(await pictureOf(page)));
      for (const [sheet, pictures] of Object.entries(sheets))
        saveSheet(sheet, pictures, columnsFor(pictures.length));
    }
  } finally {
    await browser.close();
  }
}

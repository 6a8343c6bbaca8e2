import { checkGame } from '../../catalogue/check/check-game.ts';
import { lineOf } from '../../catalogue/check/finding-line.ts';
import { ZIP_ENDING } from '../../catalogue/game-id.ts';
import { counted, warn } from '../messages.ts';
import { showProgress } from '../progress.ts';
import { adviceFor, assertExists } from './advice.ts';

const MOST_PRINTED = 100;

/** Resolves to false if the game has a fault. */
export async function printCheck(path: string): Promise<boolean> {
  await assertExists(path);
  showProgress(`Checking ${path}`);
  const { game, findings, hasScoreboard, libraries } = await checkGame(path);
  showProgress('');
  const faults = findings.filter(({ isFault }) => isFault);
  const warnings = findings.filter(({ isFault }) => !isFault);
  for (const warning of warnings.slice(0, MOST_PRINTED)) console.log(lineOf(path, warning));
  for (const fault of faults.slice(0, MOST_PRINTED)) console.error(lineOf(path, fault));
  if (libraries.length > 0)
    console.log(
      `In ${libraries.join(', ')}, a library or a very long script was checked only for its syntax.`,
    );

  const found =
    counted(faults.length, 'fault') +
    (warnings.length > 0 ? ` and ${counted(warnings.length, 'warning')}` : '');
  const kind = ZIP_ENDING.test(path) ? 'zip' : 'game';
  if (!game) warn(`the box would leave this ${kind} out.${await adviceFor(path)}`);
  else if (faults.length > 0) warn(`"${game.details.title}" has ${found}.`);
  if (!game || faults.length > 0) return false;
  console.log(
    `"${game.details.title}" is ready for the box${warnings.length > 0 ? `, with ${counted(warnings.length, 'warning')}` : ''}.`,
  );
  if (!hasScoreboard)
    console.log('It has no scoreboard. To get one, call tiltbox.gameOver(score) when the game ends.');
  return true;
}

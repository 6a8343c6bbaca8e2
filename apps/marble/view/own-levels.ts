// The levels that makers have put in the data folder.
import type { Asset, AssetAccess } from '../../kit/assets.ts';
import type { Text } from '../../kit/text.ts';
import { LevelError } from '../level-error.ts';
import { parseLevel } from '../level-file.ts';
import { problemWords, words } from '../words.ts';

/** More notices than this would bury the menu. The list of levels names every bad file. */
const MOST_NOTICES = 3;

export type OwnLevel = { name: string } & ({ text: string } | { problem: Text });

async function readLevel({ name, url }: Asset): Promise<OwnLevel> {
  try {
    const response = await fetch(url);
    if (!response.ok) return { name, problem: words('unreadable') };
    const text = await response.text();
    return { name: parseLevel(text).name ?? name.replace(/(\.txt)+$|\.\w+$/i, ''), text };
  } catch (error) {
    if (!(error instanceof LevelError)) return { name, problem: words('unreadable') };
    const cause = problemWords(error.problem, { detail: error.detail });
    return { name, problem: words('badLine', { line: error.line, cause }) };
  }
}

/** Good levels come first. Each bad file is named in a notice, with its line. */
export async function loadOwnLevels({ assets, warn }: AssetAccess): Promise<OwnLevel[]> {
  const inOrder = [...assets].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const levels = await Promise.all(inOrder.map(readLevel));
  const bad = levels.filter((level) => 'problem' in level);
  for (const { name, problem } of bad.slice(0, MOST_NOTICES))
    warn(name, words('badFile', { file: name, problem }));
  return [...levels.filter((level) => 'text' in level), ...bad];
}

import { Backup } from './Backup.tsx';
import { SaveResults } from './SaveResults.tsx';
import { words } from './words.ts';

export const STICK_SCREENS = { saveResults: SaveResults, backup: Backup };

/** Their rows in the operator's menu. */
export const STICK_ENTRIES = [
  { label: words('results'), icon: 'save', screen: 'saveResults' },
  { label: words('backup'), icon: 'restart', screen: 'backup' },
] as const;

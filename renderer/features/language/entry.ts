import { words } from './words.ts';

/** Its row in the operator's menu. */
export const LANGUAGE_ENTRY = { label: words('title'), icon: 'globe', screen: 'boxlanguage' } as const;

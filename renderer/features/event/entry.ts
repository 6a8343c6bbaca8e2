import { words } from './words.ts';

/** The row of the operator's menu. */
export const EVENT_ENTRY = { label: words('title'), icon: 'flag', screen: 'eventsetup' } as const;

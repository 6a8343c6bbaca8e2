// What a phone's press may lead to. Both lists name what is allowed, so a new screen or request is closed to phones.
import type { Request } from '../../electron/ipc/requests.ts';
import type { PhoneInput } from '../platform/input/phone-input.ts';
import type { SendRequest } from '../platform/requests.ts';
import type { ScreenName } from './screens.ts';

/** Phones are heard on these screens, and can open no others. */
const SCREENS: readonly ScreenName[] = [
  'menu',
  'start',
  'playing',
  'paused',
  'gameover',
  'initials',
  'scoreboard',
  'next',
  'language',
  'join',
  'attract',
  'dimmed',
];

/** What playing a game and reading the boards need. */
const REQUESTS: readonly Request['type'][] = [
  'score',
  'progress',
  'storeReplay',
  'loadReplay',
  'loadGameStorage',
  'storeGameStorage',
  'scorePage',
  'podium',
  'findResult',
  'matchResult',
];

export const isOpenToPhones = (screen: ScreenName): boolean => SCREENS.includes(screen);

type Presser = Pick<PhoneInput, 'pressing'>;

export function guardRequests(phones: Presser, request: SendRequest): SendRequest {
  return (wanted) =>
    phones.pressing() && !REQUESTS.includes(wanted.type)
      ? Promise.resolve({ durable: false })
      : request(wanted);
}

export function guardScreens(
  phones: Presser,
  go: (screen: ScreenName) => void,
  refuse: () => void,
): typeof go {
  return (screen) => (phones.pressing() && !isOpenToPhones(screen) ? refuse() : go(screen));
}

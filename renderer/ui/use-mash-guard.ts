import { useState } from 'react';
import { useActivity } from './use-activity.ts';
import { useTimeout } from './use-timeout.ts';
import { QUIET_MS } from '../platform/input/repeated-presses.ts';

const LONGEST_MS = 5000;

/** False until the player has stopped pressing and `isReady` holds, so that mashing skips nothing. */
export function useMashGuard(isReady = true): boolean {
  const activity = useActivity();
  const [wentQuiet, setWentQuiet] = useState(false);
  const [gaveUp, setGaveUp] = useState(false);

  useTimeout(() => setWentQuiet(true), QUIET_MS, activity);
  useTimeout(() => setGaveUp(true), LONGEST_MS);
  return gaveUp || (wentQuiet && isReady);
}

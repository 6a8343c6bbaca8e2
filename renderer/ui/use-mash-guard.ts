import { useState } from 'react';
import { useQuiet } from './use-quiet.ts';
import { useTimeout } from './use-timeout.ts';
import { QUIET_MS } from '../platform/input/repeated-presses.ts';

const LONGEST_MS = 5000;

/** False until the player has stopped pressing and `isReady` holds, so that mashing skips nothing. */
export function useMashGuard(isReady = true): boolean {
  const [wentQuiet, setWentQuiet] = useState(false);
  const [gaveUp, setGaveUp] = useState(false);

  useQuiet(() => setWentQuiet(true), QUIET_MS);
  useTimeout(() => setGaveUp(true), LONGEST_MS);
  return gaveUp || (wentQuiet && isReady);
}

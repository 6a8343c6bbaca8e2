import { useEffect, useState } from 'react';
import { useActivity } from './use-activity.ts';
import { useTimeout } from './use-timeout.ts';
import { QUIET_MS } from '../platform/input/repeated-presses.ts';

const LONGEST_MS = 5000;

/** False until the player has stopped pressing and `ready` has come, so that mashing skips nothing. */
export function useMashGuard(ready: Promise<unknown> | undefined): boolean {
  const activity = useActivity();
  const [wentQuiet, setWentQuiet] = useState(false);
  const [isReady, setReady] = useState(false);
  const [gaveUp, setGaveUp] = useState(false);

  useEffect(() => void ready?.then(() => setReady(true)), [ready]);
  useTimeout(() => setWentQuiet(true), QUIET_MS, activity);
  useTimeout(() => setGaveUp(true), LONGEST_MS);
  return gaveUp || (wentQuiet && isReady);
}

/** An address under the page's own, which holds the code. */
export function addressOf(part: string): string {
  return `${location.origin}${location.pathname.replace(/\/$/, '')}/${part}`;
}

/** A browser lets go of the lock whenever the page is hidden. An old one has none, and a flat battery may refuse. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

// A token bucket: it allows a burst, and then a steady rate.

export interface Rate {
  perSecond: number;
  burst: number;
}

/** Says whether one more is within the rate, and counts it if so. */
export type Allowance = () => boolean;

export function createAllowance({ perSecond, burst }: Rate, nowMs = () => performance.now()): Allowance {
  let left = burst;
  let lastMs = nowMs();
  return () => {
    const atMs = nowMs();
    left = Math.min(burst, left + ((atMs - lastMs) * perSecond) / 1000);
    lastMs = atMs;
    if (left < 1) return false;
    left--;
    return true;
  };
}

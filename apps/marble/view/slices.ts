// Work that would hold up a frame is cut into slices, and one slice is done on each frame.

/** It yields between slices, and returns what it has made. */
export type Sliced<Result = void> = Generator<void, Result, void>;

export interface Job<Result> {
  /** Does one slice. Gives the result once there is one. */
  step(): Result | undefined;
  /** Does all that is left. */
  finish(): Result;
}

export function startJob<Result>(work: Sliced<Result>): Job<Result> {
  let latest: IteratorResult<void, Result> | undefined;
  return {
    step() {
      if (!latest?.done) latest = work.next();
      return latest.done ? latest.value : undefined;
    },
    finish() {
      while (!latest?.done) latest = work.next();
      return latest.value;
    },
  };
}

export const allAtOnce = <Result>(work: Sliced<Result>): Result => startJob(work).finish();

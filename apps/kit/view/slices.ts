// Work that would hold up a frame is cut into slices, and one slice is done on each frame.

/** It yields between slices, and returns what it has made. */
export type Sliced<Result = void> = Generator<void, Result, void>;

export interface Job<Result> {
  /** Does one slice. Gives the result once there is one. */
  step(): Result | undefined;
  /** Does all that is left. */
  finish(): Result;
  isDone(): boolean;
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
    isDone: () => latest?.done ?? false,
  };
}

export const allAtOnce = <Result>(work: Sliced<Result>): Result => startJob(work).finish();

/** The browser puts off a canvas's painting until it is first copied. This copies one pixel, to be painted over. */
export function paintNow(image: CanvasImageSource, onto: CanvasRenderingContext2D): void {
  onto.drawImage(image, 0, 0, 1, 1, 0, 0, 1, 1);
}

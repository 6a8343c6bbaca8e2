// Reads the cost of each frame out of a Chromium trace.

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

/** The page's script, style, layout and garbage collection between two commits. */
export interface FrameWork {
  /** By the clock, so it includes any time for which the system ran something else. */
  wallMs: number;
  /** The time that the page's thread was running. The throttle's own waiting counts as running. */
  threadMs: number;
  /** False for a frame in which the screen changed, and for those on any other screen than the first. */
  isOnOneScreen: boolean;
}

/** Thread time for each frame, on average. */
export interface Painting {
  /** All that the page's thread does besides script and layout. With no GPU, canvases are painted here. */
  pageMs: number;
  /** Painting the document's tiles. */
  tilesMs: number;
  /** Putting the layers together. */
  compositingMs: number;
}

export const TIMELINE = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
/** The page marks each change of screen with `console.timeStamp`, as one of these. */
export const MARKS = { left: 'left the screen', back: 'back on the screen' };

const SCRIPT_AND_LAYOUT = new Set([
  'FunctionCall',
  'EvaluateScript',
  'RunMicrotasks',
  'TimerFire',
  'EventDispatch',
  'FireAnimationFrame',
  'UpdateLayoutTree',
  'Layout',
  'MinorGC',
  'MajorGC',
]);

function eventsOf(trace: Buffer): { all: TraceEvent[]; page: TraceEvent[] } {
  const { traceEvents: all } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const frame = all.find(({ name }) => name === 'FireAnimationFrame');
  if (!frame) throw new Error('The trace holds no frame.');
  const page = all.filter(({ pid, tid }) => pid === frame.pid && tid === frame.tid);
  // An event comes before those inside it.
  return { all, page: page.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0)) };
}

function framesIn(events: readonly TraceEvent[]): FrameWork[] {
  const frames: FrameWork[] = [];
  let frame: FrameWork = { wallMs: 0, threadMs: 0, isOnOneScreen: true };
  let countedToUs = 0;
  let isAway = false;
  for (const { name, ts, dur = 0, tdur = dur, args } of events) {
    const mark = name === 'TimeStamp' && args?.data?.message;
    // Every frame that the main thread draws ends in a commit to the compositor.
    if (name === 'Commit') {
      frames.push(frame);
      frame = { wallMs: 0, threadMs: 0, isOnOneScreen: !isAway };
    } else if (mark === MARKS.left || mark === MARKS.back) {
      isAway = mark === MARKS.left;
      frame.isOnOneScreen = false;
    } else if (SCRIPT_AND_LAYOUT.has(name) && ts + dur > countedToUs) {
      const uncountedUs = ts + dur - Math.max(ts, countedToUs);
      frame.wallMs += uncountedUs / 1000;
      frame.threadMs += Math.min(tdur, uncountedUs) / 1000;
      countedToUs = ts + dur;
    }
  }
  return frames.slice(1);
}

export function scriptAndLayout(trace: Buffer): FrameWork[] {
  return framesIn(eventsOf(trace).page);
}

/** The trace must have the `viz` category as well. */
export function painting(trace: Buffer): Painting {
  const { all, page } = eventsOf(trace);
  const frames = framesIn(page);
  function msPerFrame(events: readonly TraceEvent[], wanted: string): number {
    const totalUs = events.reduce((sum, { name, tdur = 0 }) => (name === wanted ? sum + tdur : sum), 0);
    return totalUs / 1000 / frames.length;
  }
  const scriptMs = frames.reduce((sum, { threadMs }) => sum + threadMs, 0) / frames.length;
  const compositingMs = msPerFrame(all, 'Display::DrawAndSwap');
  if (compositingMs === 0) throw new Error('The trace holds no compositing.');
  return {
    pageMs: msPerFrame(page, 'RunTask') - scriptMs,
    tilesMs: msPerFrame(all, 'RasterTask'),
    compositingMs,
  };
}

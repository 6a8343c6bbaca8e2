interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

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

/** From a Chromium trace: the page's script, style, layout and garbage collection in each frame. */
export function scriptAndLayoutMs(trace: Buffer): number[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const page = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  if (!page) throw new Error('The trace holds no frame.');
  const events = traceEvents
    .filter(({ pid, tid }) => pid === page.pid && tid === page.tid)
    .sort((a, b) => a.ts - b.ts);

  const frames: number[] = [];
  let busyUs = 0;
  let countedToUs = 0;
  for (const { name, ts, dur = 0 } of events) {
    // Every frame that the main thread draws ends in a commit to the compositor.
    if (name === 'Commit') {
      frames.push(busyUs / 1000);
      busyUs = 0;
    } else if (SCRIPT_AND_LAYOUT.has(name) && ts + dur > countedToUs) {
      busyUs += ts + dur - Math.max(ts, countedToUs);
      countedToUs = ts + dur;
    }
  }
  return frames.slice(1);
}

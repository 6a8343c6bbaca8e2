import { mergeConfig } from 'vitest/config';
import config from '../vitest.config.ts';

const timers = ['Timeout', 'Interval', 'Immediate'].flatMap((kind) => [`set${kind}`, `clear${kind}`]);

// Not hrtime: on Node 18 the real performance.now() reads it, and Vitest would time tests by the fake clock.
export default mergeConfig(config, {
  test: { pool: 'forks', fakeTimers: { toFake: [...timers, 'Date', 'performance'] } },
});

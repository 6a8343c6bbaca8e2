import type { Sound, Voice } from '../../../apps/kit/sound.ts';

export type CachedJob = { sound: Sound } | { voice: Voice };

/** 6 MB, or about half a minute of effects. */
export const MAX_CACHED_SAMPLES = 1_500_000;

/**
 * Keeps what was rendered, and forgets the least lately used once it is full. Sounds are told apart by
 * their tones, because a game may build the same sound afresh each time that it plays it.
 */
export function createSoundCache<Buffer extends { length: number }>(
  render: (job: CachedJob) => Promise<Buffer | undefined>,
): (job: CachedJob) => Promise<Buffer | undefined> {
  const entries = new Map<string, { buffer: Promise<Buffer | undefined>; length: number }>();

  function trim(): void {
    let total = [...entries.values()].reduce((sum, { length }) => sum + length, 0);
    for (const [key, { length }] of entries) {
      if (total <= MAX_CACHED_SAMPLES) return;
      entries.delete(key);
      total -= length;
    }
  }

  return (job) => {
    const key = JSON.stringify(job);
    const known = entries.get(key);
    const entry = known ?? { buffer: render(job), length: 0 };
    // A map keeps its keys in the order that they were set.
    entries.delete(key);
    entries.set(key, entry);
    if (known) return known.buffer;
    void entry.buffer.then((buffer) => {
      if (!buffer) entries.delete(key);
      entry.length = buffer?.length ?? 0;
      trim();
    });
    return entry.buffer;
  };
}

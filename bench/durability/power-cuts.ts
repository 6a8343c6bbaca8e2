import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, type Random } from '../../apps/kit/random.ts';
import type { Guest } from '../../e2e/rigs/qemu/guest.ts';
import { run } from '../../e2e/rigs/qemu/kernel.ts';
import { showProgress } from '../../electron/cli/progress.ts';
import { audit, type Boards, GIVE_UP_MS, type Life, type Outcome, planDeath } from './ledger.ts';
import { saveGuest } from './saved-guest.ts';

/** A cut is a SIGKILL of QEMU, which takes the guest's page cache with it. */
async function playUntilCut(guest: Guest, random: Random): Promise<Life> {
  const countDown = planDeath(random, () => void guest.kill());
  const acknowledged: number[] = [];
  setTimeout(guest.kill, GIVE_UP_MS).unref();
  for (let from = 0; ;) {
    const match = await guest.waitFor(/^acknowledged (\d+)\./, from).catch(() => undefined);
    if (!match) {
      const [, saved = '[]'] = /^saved (\[.*\])/m.exec(guest.lines.join('\n')) ?? [];
      return { savedMoves: JSON.parse(saved) as number[], acknowledged };
    }
    from = guest.lines.indexOf(match.input, from) + 1;
    acknowledged.push(Number(match[1]));
    countDown();
  }
}

/** Each round mounts the ext4 image as the last cut left it. The control skips fsync, and must lose scores. */
export async function cutPowerWhileSaving(rounds: number): Promise<{ real: Outcome; control: Outcome }> {
  mkdirSync('.cache', { recursive: true });
  const work = mkdtempSync('.cache/cuts-');
  const card = join(work, 'card.img');
  const format = (): Promise<string> => run('mkfs.ext4', ['-qF', '-b', '4096', card, '64M']);
  const random = createRandom(1);
  try {
    await format();
    const resume = await saveGuest(work, card);

    const trial = async (count: number, manner: 'fsync' | 'no-fsync'): Promise<Outcome> => {
      await format();
      const lives: Life[] = [];
      for (let round = 1; round <= count; round++) {
        showProgress(`power cut ${round} of ${count}, ${manner}`);
        lives.push(await playUntilCut(await resume(`save ${round} ${manner}`), random));
      }
      const guest = await resume('list');
      const [, found = ''] = await guest.waitFor(/^found (.*)/);
      await guest.kill();
      return audit(lives, ...(JSON.parse(found) as [Boards, string[]]));
    };
    return { real: await trial(rounds, 'fsync'), control: await trial(Math.ceil(rounds / 10), 'no-fsync') };
  } finally {
    showProgress('');
    rmSync(work, { recursive: true });
  }
}

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../apps/kit/random.ts';
import { bootGuest, type Guest } from '../../e2e/rigs/qemu/guest.ts';
import { run } from '../../e2e/rigs/qemu/kernel.ts';
import { showProgress } from '../../electron/cli/progress.ts';
import { audit, type Boards, type Outcome } from './ledger.ts';

const LONGEST_LIFE_MS = 1500;
const ACKNOWLEDGED = /^acknowledged (\d+)\./;

function boot(card: string, args: string[]): Promise<Guest> {
  return bootGuest({
    program: 'bench/durability/guest.ts',
    args,
    modules: ['crc32c_generic', 'ext4'],
    drives: [card],
    setup: 'mkdir /host/run/card && mount -t ext4 /dev/vda /host/run/card',
  });
}

/**
 * A cut is a SIGKILL of QEMU, which takes the guest's page cache with it. Each boot mounts the same ext4
 * image as the last cut left it. Without `fsync` this is the control, which must lose scores.
 */
export async function cutPowerWhileSaving(rounds: number, { fsync }: { fsync: boolean }): Promise<Outcome> {
  mkdirSync('.cache', { recursive: true });
  const work = mkdtempSync('.cache/cuts-');
  const card = join(work, 'card.img');
  const random = createRandom(1);
  const lives: number[][] = [];
  try {
    await run('mkfs.ext4', ['-q', '-b', '4096', card, '64M']);
    for (let round = 1; round <= rounds; round++) {
      showProgress(`power cut ${round} of ${rounds}`);
      const guest = await boot(card, ['save', String(round), ...(fsync ? [] : ['no-fsync'])]);
      await guest.waitFor(ACKNOWLEDGED);
      await sleep(random.below(LONGEST_LIFE_MS));
      await guest.kill();
      lives.push(guest.lines.flatMap((line) => ACKNOWLEDGED.exec(line)?.slice(1).map(Number) ?? []));
    }
    const guest = await boot(card, ['list']);
    const [, found = ''] = await guest.waitFor(/^found (.*)/);
    await guest.kill();
    return audit(lives, ...(JSON.parse(found) as [Boards, string[]]));
  } finally {
    showProgress('');
    rmSync(work, { recursive: true });
  }
}

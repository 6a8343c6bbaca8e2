import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { plugIn, type Pty } from '../../e2e/rigs/pty.ts';
import { TAP_SCRIPT } from '../../e2e/rigs/tap.ts';

export interface Bare {
  page: Page;
  pty: Pty;
}

/** Runs `use` on the baseline: a bare canvas page, fed from a pseudo-terminal by a bare Node process. */
export async function withBarePage<Result>(
  browser: Browser,
  size: { width: number; height: number },
  use: (bare: Bare) => Promise<Result>,
  initScript = '',
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-bare-'));
  const pty = await plugIn(join(folder, 'tty'));
  const host = spawn(process.execPath, ['--import', 'tsx', 'bench/page/bare-host.ts', pty.path]);
  const [url] = (await once(host.stdout, 'data')) as [Buffer];
  const page = await browser.newPage({ viewport: size });
  try {
    await page.addInitScript(TAP_SCRIPT + initScript);
    await page.goto(String(url));
    await page.waitForTimeout(1000);
    return await use({ page, pty });
  } finally {
    host.kill();
    await Promise.all([page.context().close(), pty.unplug()]);
    rmSync(folder, { recursive: true, force: true });
  }
}

// `npm run test:phones`: the checks that need Firefox or a network of their own. They run in a new network
// namespace, so nothing listens on this computer's real network.
import { readlinkSync } from 'node:fs';
import { Command } from 'commander';
import { run, runScript } from './package/shell.ts';
import { checkFirefox } from './test-phones/firefox.ts';
import { checkOwnNetwork } from './test-phones/own-network.ts';

const namespace = (): string => readlinkSync('/proc/self/ns/net');

async function check({ outside }: { outside?: string }): Promise<void> {
  if (outside === undefined || outside === namespace()) {
    const again = [process.execPath, ...process.execArgv, import.meta.filename, '--outside', namespace()];
    return run('unshare', ['--net', ...(process.getuid?.() === 0 ? [] : ['--map-root-user']), ...again]);
  }
  run('ip', ['link', 'set', 'lo', 'up']);
  await checkFirefox();
  await checkOwnNetwork();
}

await runScript(
  new Command('test:phones').option('--outside <namespace>', 'set by the script itself').action(check),
);

// Drives Debian's Firefox by WebDriver BiDi. Playwright needs a Firefox of its own making.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { waitFor } from '../../e2e/rigs/wait.ts';

export interface Firefox {
  version: string;
  goto(url: string): Promise<unknown>;
  /** The expression's value, by way of JSON. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Moves the mouse to this point, and presses or lets go there. */
  mouse(type: 'pointerDown' | 'pointerUp', point: { x: number; y: number }): Promise<unknown>;
  close(): Promise<void>;
}

export async function launchFirefox(): Promise<Firefox> {
  const profile = mkdtempSync(join(tmpdir(), 'tiltbox-firefox-'));
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const child = spawn('firefox-esr', flags, {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, HOME: profile },
  });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (bytes: Buffer) => (log += bytes.toString()));
  const address = (): string | undefined => /ws:\/\/\S+/.exec(log)?.[0];
  await waitFor('Firefox', address);
  const socket = new WebSocket(`${address()}/session`);
  await once(socket, 'open');

  /** No events are asked for, so the next message is the answer. */
  async function call<Result>(method: string, params: object): Promise<Result> {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const answer = JSON.parse(String((await once(socket, 'message'))[0])) as {
      result?: Result;
      message?: string;
    };
    if (!answer.result) throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  }

  const capabilities = { alwaysMatch: { acceptInsecureCerts: true } };
  const session = await call<{ capabilities: { browserVersion: string } }>('session.new', { capabilities });
  const { context } = await call<{ context: string }>('browsingContext.create', { type: 'tab' });
  await call('browsingContext.setViewport', { context, viewport: { width: 390, height: 664 } });

  return {
    version: session.capabilities.browserVersion,
    goto: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate<Value>(expression: string) {
      const params = {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      };
      const { result } = await call<{ result?: { value: string } }>('script.evaluate', params);
      if (!result) throw new Error(`Firefox could not run ${expression}`);
      return JSON.parse(result.value) as Value;
    },
    mouse(type, { x, y }) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type, button: 0 },
      ];
      return call('input.performActions', { context, actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async close() {
      socket.terminate();
      child.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

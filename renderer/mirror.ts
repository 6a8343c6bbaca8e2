import type { HostMessage, HostState } from '../electron/ipc.ts';
import type { Services } from './kiosk.ts';
import type { Connection } from './link.ts';
import { hasSnapshot } from './store.ts';

/** Everything wrong with the box, in words for its owner. */
export function warningsOf({ notices, devices }: Pick<HostState, 'notices' | 'devices'>): string[] {
  return [...notices.map(({ text }) => text), ...devices.flatMap(({ problem }) => problem ?? [])];
}

/** Keeps the store in step with the host, and hands its actions to the input. */
export function mirrorHost(link: Connection, { store, input, toast }: Services): void {
  function update(change: Partial<HostState>): void {
    const before = store.getState();
    store.setState(change);
    if (before.screen === 'menu') return; // The menu lists the warnings itself.
    const known = warningsOf(before);
    const fresh = warningsOf(store.getState()).find((warning) => !known.includes(warning));
    if (fresh) toast(fresh);
  }

  function receive(message: HostMessage): void {
    if (message.type === 'action') {
      if (hasSnapshot(store.getState())) input.act(message.action, 'host');
    } else if (message.type === 'snapshot') {
      const usingKeys = !message.state.devices.some(({ state }) => state === 'connected');
      store.setState({ ...message.state, hostConnected: true, usingKeys });
    } else if (message.type === 'update') {
      if (hasSnapshot(store.getState())) update(message.state);
    } else if (message.type === 'ping') {
      link.send({ type: 'pong' });
    }
  }

  link.subscribe(receive);
  link.start((open) => {
    if (open) return link.send({ type: 'hello' });
    input.releaseAll('host');
    store.setState({ hostConnected: false });
  });
}

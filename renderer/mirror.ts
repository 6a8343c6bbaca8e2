import type { HostMessage, HostState } from '../electron/ipc.ts';
import type { Settings } from '../electron/ipc/settings.ts';
import type { Input } from './input/input.ts';
import type { Connection } from './link.ts';
import { hasSnapshot, type KioskStore } from './store.ts';

/** Everything wrong with the box, in words for its owner. */
export function warningsOf({ notices, devices }: Pick<HostState, 'notices' | 'devices'>): string[] {
  return [...notices.map(({ text }) => text), ...devices.flatMap(({ problem }) => problem ?? [])];
}

export interface Mirror {
  changeSettings(change: Partial<Settings>): void;
}

/** Keeps the store in step with the host, and hands its actions to the input. */
export function mirrorHost(link: Connection, store: KioskStore, input: Input): Mirror {
  let echoesDue = 0;

  function update(change: Partial<HostState>): void {
    const before = store.getState();
    // The echo of one change must not undo the next, which is already on screen.
    const isEcho = change.settings !== undefined && echoesDue > 0;
    if (isEcho) echoesDue--;
    store.setState(isEcho ? { ...change, settings: before.settings } : change);

    if (before.screen === 'menu') return; // The menu lists the warnings itself.
    const known = warningsOf(before);
    const text = warningsOf(store.getState()).find((warning) => !known.includes(warning));
    if (text) store.setState({ toast: { text } });
  }

  function receive(message: HostMessage): void {
    if (message.type === 'ping') {
      link.send({ type: 'pong' });
    } else if (message.type === 'snapshot') {
      echoesDue = 0;
      const usingKeys = !message.state.devices.some(({ state }) => state === 'connected');
      store.setState({ ...message.state, hostConnected: true, usingKeys });
    } else if (hasSnapshot(store.getState())) {
      if (message.type === 'action') input.act(message.action, 'host');
      if (message.type === 'update') update(message.state);
    }
  }

  link.subscribe(receive);
  link.start((open) => {
    if (open) return link.send({ type: 'hello' });
    store.setState({ hostConnected: false });
    if (hasSnapshot(store.getState())) input.releaseAll('host');
  });

  return {
    changeSettings(change) {
      const settings = { ...store.getState().settings, ...change };
      store.setState({ settings });
      echoesDue++;
      link.send({ type: 'settings', settings });
    },
  };
}

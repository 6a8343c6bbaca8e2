import { say } from '../../apps/kit/say.ts';
import type { HostMessage, HostState } from '../../electron/ipc/messages.ts';
import type { Answer, Request } from '../../electron/ipc/requests.ts';
import type { Settings } from '../../electron/ipc/settings.ts';
import { createFrameCheck } from '../platform/frame-check.ts';
import type { Input } from '../platform/input/input.ts';
import { isEncoder } from '../platform/input/key-layouts.ts';
import type { Connection } from '../platform/link.ts';
import type { SendRequest } from '../platform/requests.ts';
import type { Services } from './services.ts';
import { hasSnapshot, type KioskStore } from './store.ts';
import { warningsOf } from './warnings.ts';

type SettingsChange = (settings: Settings) => Settings;

/** Keeps the store in step with the host, and hands the host's actions to the input. */
export function syncWithHost(
  link: Connection,
  request: SendRequest,
  store: KioskStore,
  input: Input,
): Pick<Services, 'changeSettings' | 'changePreference'> {
  let hostSettings: Settings | undefined;
  const isPictureStalled = createFrameCheck();
  const unanswered = new Set<SettingsChange>();
  /** A game's choices that were made from a phone. They hold on this page, and are never stored. */
  const unstored = new Map<string, SettingsChange>();

  /** Changes that are still on their way lie over the host's settings, so that an older answer cannot undo them. */
  const shownSettings = (): Settings =>
    [...unstored.values(), ...unanswered].reduce(
      (settings, change) => change(settings),
      hostSettings as Settings,
    );

  function withShownSettings<State extends Partial<HostState>>(state: State): State {
    if (!state.settings) return state;
    hostSettings = state.settings;
    return { ...state, settings: shownSettings() };
  }

  function update(change: Partial<HostState>): void {
    const before = store.getState();
    store.setState(withShownSettings(change));
    // The menu lists the warnings itself.
    if (before.screen === 'menu' || !(change.notices ?? change.devices)) return;
    const known = warningsOf(before).map(say);
    const text = warningsOf(store.getState()).find((warning) => !known.includes(say(warning)));
    if (text) store.setState({ toast: { text } });
  }

  function placeEntry({ game, index, entry }: HostMessage & { type: 'entry' }): void {
    const { scores } = store.getState();
    const board = (Object.hasOwn(scores, game) ? (scores[game] ?? []) : []).filter(
      ({ id }) => id !== entry.id,
    );
    board.splice(index, 0, entry);
    store.setState({ scores: { ...scores, [game]: board } });
  }

  function receive(message: HostMessage): void {
    if (message.type === 'ping') {
      link.send({ type: 'pong', stalled: isPictureStalled() });
    } else if (message.type === 'snapshot') {
      const { devices, box } = message.state;
      const usingKeys = !isEncoder(box.keyboard) && !devices.some(({ state }) => state === 'connected');
      store.setState({ ...withShownSettings(message.state), hostConnected: true, usingKeys });
    } else if (hasSnapshot(store.getState())) {
      if (message.type === 'action' && message.source) input.phones.act(message.action);
      else if (message.type === 'action') input.act(message.action, 'host');
      if (message.type === 'update') update(message.state);
      if (message.type === 'entry') placeEntry(message);
    }
  }

  link.subscribe(receive);
  link.start((open) => {
    if (open) return link.send({ type: 'hello', page: hasSnapshot(store.getState()) ? 'back' : 'new' });
    store.setState({ hostConnected: false });
    input.phones.releaseAll();
    if (hasSnapshot(store.getState())) input.releaseAll('host');
  });

  async function showWhileAsking(wanted: Request, change: SettingsChange): Promise<Answer> {
    unanswered.add(change);
    store.setState({ settings: shownSettings() });
    const answer = await request(wanted);
    unanswered.delete(change);
    store.setState({ settings: shownSettings(), ...(answer.refusal && { toast: { text: answer.refusal } }) });
    return answer;
  }

  return {
    changeSettings: (patch) =>
      showWhileAsking({ type: 'settings', settings: patch }, (settings) => ({ ...settings, ...patch })),
    changePreference(game, key, value) {
      const name = `${game}.${key}`;
      const change: SettingsChange = (settings) => ({
        ...settings,
        preferences: { ...settings.preferences, [name]: value },
      });
      if (input.phones.pressing()) unstored.set(name, change);
      else unstored.delete(name);
      return showWhileAsking({ type: 'preference', game, key, value }, change);
    },
  };
}

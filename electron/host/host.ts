// Joins the config, the devices and the store to the page. Both shells run this.
import { join } from 'node:path';
import { createBridge } from '../bridge/bridge.ts';
import { messageOf } from '../errors.ts';
import type { HostMessage, PageMessage } from '../ipc.ts';
import type { DeviceStatus } from '../ipc/devices.ts';
import type { Wiring } from '../ipc/setup.ts';
import { loadConfig, resolveBox } from './config/index.ts';
import { createNotices } from './notices.ts';
import { createPages, type PagesListener } from './pages.ts';
import { loadSkins, skippedNotice } from './skins.ts';
import { openStore } from './store/store.ts';
import type { Host, HostOptions } from './types.ts';
import { watchVoltage } from './voltage.ts';

const PASSING_NOTICE_MS = 20_000;

/** Starts whatever state the config, the data folder and the devices are in: their faults become notices. */
export async function createHost(options: HostOptions, startBridge = createBridge): Promise<Host> {
  const { dataDir, serialPorts, log } = options;
  const pages = createPages();
  const notices = createNotices((list) => pages.update({ notices: list }), log);
  const store = await openStore({
    folder: dataDir,
    now: () => new Date(),
    onChange: pages.update,
    setNotice: notices.set,
    log,
  });

  const { config, problem } = await loadConfig(options);
  notices.set('config', problem ?? null);

  const skins = await loadSkins(config.skins ?? join(dataDir, 'skins'), config.skins !== null);
  for (const skipped of skins.skipped) log(`Skipped the tile skin ${skipped}.`);
  notices.set('skins', skippedNotice(skins));

  const stopWatchingVoltage = await watchVoltage(() =>
    notices.set('voltage', 'Low voltage: charge the battery, or use a stronger supply.', PASSING_NOTICE_MS),
  );

  let resolved = resolveBox(config, store.wiring(), serialPorts);
  let devices: DeviceStatus[] = [];
  let isWatched = false;
  let closing: Promise<void> | undefined;
  const bridge = startBridge(resolved.bridge, {
    action: pages.action,
    reading: pages.reading,
    devices: (latest) => pages.update({ devices: (devices = latest) }),
  });

  function rewire(wiring: Wiring | null): void {
    store.setWiring(wiring);
    resolved = resolveBox(config, wiring, serialPorts);
    bridge.configure(resolved.bridge);
    if (isWatched) bridge.watch(resolved.sparePins);
    pages.update({ box: resolved.box });
  }

  async function shutDown(): Promise<void> {
    await store.flush();
    await options.powerOff().catch((error: unknown) => {
      notices.set('shutdown', `Cannot shut down: ${messageOf(error)}`, PASSING_NOTICE_MS);
    });
  }

  async function handle(message: PageMessage, reply: (message: HostMessage) => void): Promise<unknown> {
    switch (message.type) {
      case 'score': {
        const { ticket, replay, ...run } = message;
        return reply({ type: 'ack', ticket, durable: await store.record(run, replay) });
      }
      case 'save':
        return store.setSave(message.game, message.saved);
      case 'settings':
        return store.setSettings(message.settings);
      case 'deleteScore':
        return store.deleteScore(message.game, message.id);
      case 'resetScores':
        return store.resetScores(message.game);
      case 'output':
        return bridge.output(message.output);
      case 'wiring':
        return rewire(message.wiring);
      case 'shutdown':
        return shutDown();
      case 'error':
        return log(`The page reports: ${message.message}`);
    }
  }

  const overhearers = new Set<(message: PageMessage) => void>();
  const listener: PagesListener = {
    snapshot: () => ({
      ...store.state(),
      box: resolved.box,
      devices,
      notices: notices.list(),
      skins: Object.fromEntries([...skins.files.keys()].map((value) => [value, `/skins/${value}.png`])),
    }),
    message(message, reply) {
      if (closing) return;
      handle(message, reply).catch((error: unknown) => log(`"${message.type}" failed: ${messageOf(error)}`));
      for (const overhear of overhearers) overhear(message);
    },
    watching(on) {
      isWatched = on;
      if (!closing) bridge.watch(on ? resolved.sparePins : null);
    },
    log,
  };

  async function close(): Promise<void> {
    await Promise.all([store.close(), bridge.close(), stopWatchingVoltage()]);
  }

  return {
    attach: (link) => pages.attach(link, listener),
    onPageMessage(overhear) {
      overhearers.add(overhear);
      return () => void overhearers.delete(overhear);
    },
    setNotice: notices.set,
    skinFile: (name) => skins.files.get(name.replace(/\.png$/, '')),
    close: () => (closing ??= close()),
  };
}

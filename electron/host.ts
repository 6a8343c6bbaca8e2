// Joins the config, the devices and the store to the page. Both shells run this.
import { GAMES } from '../apps/index.ts';
import { languageOf } from '../apps/kit/languages.ts';
import { connectPhones } from './host-phones.ts';
import { createBridge } from './bridge/bridge.ts';
import { findControls } from './bridge/found-controls.ts';
import type { Control } from '../firmware-protocol/action.ts';
import { messageOf } from './system/errors.ts';
import type { PageMessage } from './ipc/messages.ts';
import type { DeviceStatus } from './ipc/devices.ts';
import type { Settings } from './ipc/settings.ts';
import type { Wiring } from './ipc/setup.ts';
import { loadConfig, resolveBox } from './config/index.ts';
import { findPlace } from './computer/place.ts';
import { createClock } from './computer/set-clock.ts';
import { finishRestore } from './export/backup/restore.ts';
import { exportOnDemand } from './export/on-demand.ts';
import { defaultConfigFile } from './system/paths.ts';
import { watchOutputs } from './computer/watch-outputs.ts';
import { watchPowerButton } from './server/power-button.ts';
import { createNotices } from './server/notices.ts';
import { createPages, type PagesListener } from './server/pages.ts';
import { followCheck } from './catalogue/check/follow-check.ts';
import { watchAssets } from './catalogue/assets.ts';
import { openHostGames } from './host-games.ts';
import { openStore } from './storage/store.ts';
import type { Host, HostOptions } from './server/host-types.ts';
import { watchVoltage } from './system/voltage.ts';
import { createListeners } from '../apps/kit/listeners.ts';
import { type Answer, isStorageRequest } from './ipc/requests.ts';
import { patchWiring } from './ipc/wiring.ts';
import { hostWords } from './ipc/words.ts';

const PASSING_NOTICE_MS = 20_000;

/** Starts whatever state the config, the data folder and the devices are in: their faults become notices. */
export async function createHost(options: HostOptions, startBridge = createBridge): Promise<Host> {
  const { dataDir, serialPorts, log } = options;
  const place = findPlace();
  const pages = createPages();
  const notices = createNotices((list) => pages.update({ notices: list }), log);
  const configFile = options.configFile ?? defaultConfigFile();
  notices.set('restore', (await finishRestore({ place, dataDir, configFile })) ?? null);
  const clock = createClock(place);
  let fixedLanguage: string | null = null;
  const boxLanguage = ({ language }: Settings): string => fixedLanguage ?? languageOf(language).tag;
  const store = await openStore({
    folder: dataDir,
    now: () => new Date(),
    clock,
    send(message) {
      pages.send(message);
      const settings = message.type === 'update' && message.state.settings;
      if (settings) pages.update({ language: boxLanguage(settings) });
    },
    setNotice: notices.set,
    log,
  });

  const { config, problem } = await loadConfig(options);
  notices.set('config', problem ?? null);
  fixedLanguage = config.language;
  // A slip in the file must not end the event that it had started.
  if (!problem) await store.followConfig(config.event);

  const assets = await watchAssets({
    dataDir,
    folders: GAMES.flatMap((listing) => listing.assets ?? []),
    moved: { skins: config.skins },
    onChange: pages.update,
    setNotice: notices.set,
    log,
  });

  const answerAboutStick = exportOnDemand({
    ...{ place, dataDir, configFile, store, log },
    moved: { skins: config.skins },
    language: () => boxLanguage(store.settings()),
    restart: options.restart,
  });

  const gameCheck = options.extraGame ? followCheck(options.extraGame, pages.update, log) : undefined;
  const games = await openHostGames({
    place,
    dataDir,
    extraGame: options.extraGame,
    onChange(dropped) {
      pages.update({ dropped });
      gameCheck?.follow(dropped);
    },
    setNotice: notices.set,
    log,
  });

  const outputs = watchOutputs(
    place,
    () => ({ screen: config.screen, sound: config.soundOutput, menuSound: store.settings().soundOutput }),
    { onChange: (latest) => pages.update({ outputs: latest }), setNotice: notices.set },
  );

  const stopWatchingVoltage = await watchVoltage(() =>
    notices.set('voltage', hostWords('lowVoltage'), PASSING_NOTICE_MS),
  );

  let resolved = resolveBox(config, store.wiring(), serialPorts, options.baud);
  let devices: DeviceStatus[] = [];
  let isWatched = false;
  let closing: Promise<void> | undefined;
  let foundControls: Control[] | undefined;
  const finder = findControls((controls) => {
    foundControls = controls;
    resolved = resolveBox(config, store.wiring(), serialPorts, options.baud, foundControls);
    pages.update({ box: resolved.box });
  });
  const powerButton = watchPowerButton(
    () => isWatched,
    () => void shutDown(),
  );
  const phones = connectPhones(
    options,
    pages,
    store,
    () => boxLanguage(store.settings()),
    () => games.state().games,
  );
  const bridge = startBridge(resolved.bridge, {
    phones: phones.outlet,
    action(action) {
      finder.action(action);
      powerButton.action(action);
      pages.action(action);
    },
    reading: pages.reading,
    devices(latest) {
      pages.update({ devices: (devices = latest) });
      finder.devices(latest);
    },
  });

  async function rewire(wiring: Wiring | null): Promise<Answer> {
    const written = store.setWiring(wiring);
    resolved = resolveBox(config, wiring, serialPorts, options.baud, foundControls);
    bridge.configure(resolved.bridge);
    if (isWatched) bridge.watch(resolved.sparePins);
    pages.update({ box: resolved.box });
    return { durable: await written };
  }

  async function shutDown(): Promise<void> {
    powerButton.cancel();
    await store.flush();
    await options.powerOff().catch((error: unknown) => {
      notices.set('shutdown', hostWords('cannotShutDown', { cause: messageOf(error) }), PASSING_NOTICE_MS);
    });
  }

  /** The return type makes the compiler insist on a case for every message. */
  async function handle(message: PageMessage): Promise<Answer | null> {
    if (isStorageRequest(message)) return store.answer(message);
    switch (message.type) {
      case 'patchWiring':
        return rewire(patchWiring(store.wiring(), message.patch));
      case 'wiring':
        return rewire(message.wiring);
      case 'shutdown':
        await shutDown();
        return { durable: true };
      case 'backupSources':
      case 'saveResults':
      case 'saveBackup':
      case 'listBackups':
      case 'checkBackup':
      case 'restoreBackup':
        return answerAboutStick(message);
      case 'clock':
      case 'setTime':
      case 'setZone':
        return clock.answer(message);
      case 'removeGame':
      case 'listStickGames':
      case 'copyStickGame':
      case 'freeMemory':
        return games.answer(message);
      case 'phoneOrder':
        bridge.tellPhones(message.order);
        if (message.order.kind !== 'switch') return { durable: true };
        return store.answer({ type: 'settings', settings: { phones: message.order.on } });
      case 'phoneNews':
        bridge.tellPhones(message.news);
        return null;
      case 'output':
        bridge.output(message.output);
        return null;
      case 'error':
        log(`The page reports: ${message.message}`);
        return null;
      // These are for the link itself, or for the shells' listeners.
      case 'hello':
      case 'watch':
      case 'level':
      case 'ready':
      case 'pong':
      case 'gpu':
      case 'selftest':
        return null;
    }
  }

  const messageListeners = createListeners<[PageMessage]>();
  const listener: PagesListener = {
    snapshot: () => ({
      ...store.state(),
      language: boxLanguage(store.settings()),
      isLanguageFixed: fixedLanguage !== null,
      box: resolved.box,
      devices,
      outputs: outputs.state(),
      phones: phones.state(),
      notices: notices.list(),
      dropped: games.state(),
      gameCheck: gameCheck?.findings(),
      ...assets.state(),
    }),
    async message(message) {
      if (closing) return null;
      const answer = handle(message).catch((error: unknown) => {
        log(`"${message.type}" failed: ${messageOf(error)}`);
        return { durable: false, refusal: messageOf(error) };
      });
      if (message.type === 'settings') outputs.refresh();
      messageListeners.emit(message);
      return answer;
    },
    watching(on) {
      isWatched = on;
      if (!closing) bridge.watch(on ? resolved.sparePins : null);
    },
    levelling: (on) => bridge.level(on),
    log,
  };

  async function close(): Promise<void> {
    powerButton.cancel();
    outputs.close();
    await Promise.all([store.close(), bridge.close(), assets.close(), games.close(), stopWatchingVoltage()]);
  }

  return {
    attach: (link) => pages.attach(link, listener),
    onPageMessage: messageListeners.add,
    setNotice: notices.set,
    readAsset: assets.read,
    readGameFile: games.read,
    close: () => (closing ??= close()),
  };
}

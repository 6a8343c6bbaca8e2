// Notes where the page has been, and whatever it did that a visitor must not be able to make it do.
import type { Page } from '@playwright/test';
import type { HostMessage, HostState, PageMessage } from '../../../electron/ipc/messages.ts';

declare global {
  interface Window {
    /** What the host has told the page. */
    hostState: HostState;
    /** How often the power button has gone down or up. */
    powerChanges: number;
    noteScreen(screen: string, gameId: string): void;
    noteMessage(type: PageMessage['type'], text: string): void;
  }
}

// Both lists name what is allowed, so a new screen or message counts as the operator's.
const VISITORS_SCREENS = [
  ...['menu', 'start', 'playing', 'paused', 'gameover', 'initials', 'scoreboard', 'language', 'join'],
  ...['next', 'podium', 'tournament', 'attract', 'dimmed', 'unlock', 'elsewhere'],
];
const VISITORS_MESSAGES: PageMessage['type'][] = [
  ...(['hello', 'ready', 'pong', 'gpu', 'output', 'phoneNews', 'watch', 'level', 'freeMemory'] as const),
  ...(['score', 'progress', 'save', 'preference', 'storeReplay', 'loadReplay', 'storeGameStorage'] as const),
  ...(['loadGameStorage', 'scorePage', 'findResult', 'podium', 'matchResult', 'showTournament'] as const),
];

/** Runs in the page. It only listens. */
function installWatch(harmless: string[]): void {
  if (window !== top) return;
  window.powerChanges = 0;
  new MutationObserver(() => {
    const { screen = '', game = '' } = document.body.dataset;
    window.noteScreen(screen, game);
  }).observe(document, { subtree: true, attributeFilter: ['data-screen'] });

  function hear(message: HostMessage): void {
    if (message.type === 'snapshot' || message.type === 'update')
      window.hostState = { ...window.hostState, ...message.state };
    if (message.type === 'action' && message.action.type === 'button' && message.action.control === 'power')
      window.powerChanges++;
  }
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text: string) {
    const { type } = JSON.parse(text) as PageMessage;
    if (type === 'hello')
      this.addEventListener('message', ({ data }) => hear(JSON.parse(data) as HostMessage));
    if (!harmless.includes(type)) window.noteMessage(type, text.slice(0, 1000));
    send.call(this, text);
  };
}

export const placeName = (screen: string, gameId: string): string => `${screen} in ${gameId}`;

export interface Watch {
  /** How often each screen was entered, each screen in each game, and whatever else was noted. */
  reached: Map<string, number>;
  faults: string[];
  /** While this is false, an operator's screen or message is a fault. */
  isOperator: boolean;
  note(name: string): void;
  count(name: string): number;
  /** For a kiosk's `preparePage`. */
  follow(page: Page): Promise<void>;
}

export function createWatch(): Watch {
  const watch: Watch = {
    reached: new Map(),
    faults: [],
    isOperator: true,
    note: (name) => void watch.reached.set(name, watch.count(name) + 1),
    count: (name) => watch.reached.get(name) ?? 0,
    async follow(page) {
      await page.exposeFunction('noteScreen', (screen: string, gameId: string) => {
        for (const name of [screen, placeName(screen, gameId)]) watch.note(name);
        if (!watch.isOperator && !VISITORS_SCREENS.includes(screen))
          watch.faults.push(`A visitor reached the ${screen} screen.`);
      });
      await page.exposeFunction('noteMessage', (type: PageMessage['type'], text: string) => {
        if (type === 'error') watch.faults.push(`The page logged ${text}`);
        else if (!watch.isOperator) watch.faults.push(`A visitor made the page send ${text}`);
      });
      await page.addInitScript(`(${installWatch.toString()})(${JSON.stringify(VISITORS_MESSAGES)});`);
    },
  };
  return watch;
}

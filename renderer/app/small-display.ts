// With no screen, the Uno's LCD is all that a player has. This reads each menu off the page and shows it there.
import type { PageMessage } from '../../electron/ipc/messages.ts';
import type { Connection } from '../platform/link.ts';
import { hasNoScreen, type KioskStore } from '../state/store.ts';

const COLUMNS = 14;
const ROWS = 6;
/** This leaves a row for the game's name. */
const BOARD_ROWS = 5;

const textOf = (element: Element | null | undefined): string => element?.textContent.trim() ?? '';
const wrapped = (text: string): string[] =>
  text
    .match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?=\\s|$)|\\S{${COLUMNS}}`, 'g'))
    ?.map((line) => line.trim()) ?? [];

/** What the next press acts on: a row with its value, or the letters with one in brackets. */
function focusLines(screen: Element): string[] {
  const slots = [...screen.querySelectorAll('.letter-slot')];
  if (slots.length > 0) {
    return [
      slots.map((slot) => (slot.ariaCurrent === 'true' ? `[${textOf(slot)}]` : textOf(slot))).join(' '),
    ];
  }
  const row = screen.querySelector('.row[aria-current="true"]');
  if (!row) return [];
  const value = textOf(row.querySelector('.row-value, [aria-pressed="true"]'));
  return [...wrapped(`> ${textOf(row.querySelector('.row-label'))}`), ...wrapped(value && `< ${value} >`)];
}

function boardLines(screen: Element): string[] {
  const entries = [...screen.querySelectorAll('.top-three li:not(.today, .vacant), [data-board="all"] li')];
  const marked = entries.findIndex((entry) => entry.ariaCurrent === 'true');
  return entries
    .slice(Math.max(0, marked + 1 - BOARD_ROWS))
    .slice(0, BOARD_ROWS)
    .map((entry) => {
      const line = [...entry.querySelectorAll('.medal, .place, .who, .points')].map(textOf).join(' ');
      return entry.ariaCurrent === 'true' ? `${line} <` : line;
    });
}

function readScreen(): string[] {
  const screen = [...document.querySelectorAll('.screen')].at(-1);
  if (!screen) return [];
  const headings = screen.querySelectorAll('h1, .result > p, .screen-body > p, .dimmed > p');
  const kept = [...boardLines(screen), ...focusLines(screen)].slice(0, ROWS);
  const above = [...headings].map(textOf).flatMap(wrapped);
  return [...above.slice(0, ROWS - kept.length), ...kept];
}

/** Gives the link for the rest of the page to use. A game in play keeps the display; elsewhere the menus have it. */
export function withSmallDisplay(link: Connection, store: KioskStore): Connection {
  let gameLines: string[] = [];
  let menuLines = '';
  const show = (lines: string[]): void => link.send({ type: 'output', output: { kind: 'text', lines } });

  function follow(): void {
    const isPlaying = store.getState().screen === 'playing';
    const lines = isPlaying ? [] : readScreen();
    if (lines.join('\n') !== menuLines) show(isPlaying ? gameLines : lines);
    menuLines = lines.join('\n');
  }

  const observer = new MutationObserver(follow);
  store.subscribe((state, before) => {
    if (hasNoScreen(state) === hasNoScreen(before)) return;
    observer.disconnect();
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    if (hasNoScreen(state)) observer.observe(document.body, everything);
  });

  return {
    ...link,
    send(message: PageMessage) {
      if (message.type === 'output' && message.output.kind === 'text') {
        const state = store.getState();
        gameLines = message.output.lines;
        // A paused game may still have to ask for a disc.
        if (hasNoScreen(state) && state.screen !== 'playing' && state.screen !== 'paused') return;
      }
      link.send(message);
    },
  };
}

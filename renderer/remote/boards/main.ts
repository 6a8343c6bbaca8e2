// The page for a projector. It only asks for the boards and draws them.
import '../page.css';
import './boards.css';
import { say } from '../../../apps/kit/say.ts';
import type { BoardsView } from '../../../electron/ipc/phone-wire.ts';
import { addressOf, keepAwake } from '../browser.ts';
import { html } from '../dom.ts';
import { speak } from '../language.ts';
import { placeRow } from './parts.ts';
import { tournamentView } from './tournament.ts';
import { words } from './words.ts';

const ASK_EVERY_MS = 1000;
const PATIENCE_MS = 5000;
/** During a tournament, the boards show for the last part of each round of the clock. */
const CYCLE_MS = { whole: 40_000, tournament: 30_000 };
/** With more boards than fit in one row, each shows fewer places. */
const ONE_ROW = { boards: 4, places: 10, otherwise: 5 };
/** More boards than fit on the screen take turns. */
const PAGE = { boards: 8, ms: 10_000 };

const trouble = html('p', { class: 'trouble', role: 'alert' });
let tournamentSinceMs = 0;
let lastTournament = '';
let drawn = '';

const pageNumber = (): number => Math.floor(performance.now() / PAGE.ms);

function pageOf<Board>(boards: Board[]): Board[] {
  const first = PAGE.boards * (pageNumber() % Math.ceil(boards.length / PAGE.boards));
  return boards.slice(first, first + PAGE.boards);
}

function boardsView({ boards }: BoardsView): HTMLElement {
  const played = pageOf(boards.filter(({ entries }) => entries.length > 0));
  if (played.length === 0) return html('main', { class: 'empty' }, say(words('empty')));
  const isOneRow = played.length <= ONE_ROW.boards;
  const panels = played.map(({ title, colour, entries }) => {
    const rows = entries
      .slice(0, isOneRow ? ONE_ROW.places : ONE_ROW.otherwise)
      .map((entry, at) => placeRow(at + 1, entry));
    const panel = html(
      'section',
      { class: 'panel' },
      html('h2', { class: 'sticker' }, title),
      html('ol', {}, ...rows),
    );
    panel.style.setProperty('--accent', `var(--${colour})`);
    return panel;
  });
  return html('main', { class: 'boards' }, ...panels);
}

function draw(view: BoardsView): void {
  const { tournament, boards, eventName, language } = view;
  // A new result brings the bracket back at once.
  if (JSON.stringify(tournament ?? '') !== lastTournament) tournamentSinceMs = performance.now();
  lastTournament = JSON.stringify(tournament ?? '');
  const isBoardsTurn =
    (performance.now() - tournamentSinceMs) % CYCLE_MS.whole > CYCLE_MS.tournament &&
    boards.some(({ entries }) => entries.length > 0);
  const picture = JSON.stringify([view, isBoardsTurn, pageNumber()]);
  if (picture === drawn) return;
  drawn = picture;
  speak(language);
  document.body.replaceChildren(
    html('h1', {}, eventName ?? say(words(tournament && !isBoardsTurn ? 'tournament' : 'title'))),
    tournament && !isBoardsTurn ? tournamentView(tournament) : boardsView(view),
    trouble,
  );
}

async function ask(): Promise<void> {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
  try {
    const response = await fetch(addressOf('view'), { signal: asking.signal });
    if (response.ok) draw((await response.json()) as BoardsView);
    trouble.textContent = response.ok ? '' : say(words(response.status === 403 ? 'expired' : 'lost'));
  } catch {
    trouble.textContent = say(words('lost'));
  }
  clearTimeout(timer);
  setTimeout(ask, ASK_EVERY_MS);
}

speak(document.documentElement.lang);
document.body.append(trouble);
keepAwake();
void ask();

// Two dropped-in games: one that checks the keys that it is given, and one that is played with the pointer.
import { dropGame, gameFrame } from '../../dropped.ts';
import { waitFor } from '../../wait.ts';
import type { Monkey } from '../monkey.ts';
import { inEveryGame, type Phase } from '../phase.ts';
import { playOn, pressCalmly, startGame } from '../ways.ts';

const gameWith = (
  script: string,
): string => `<!doctype html><canvas width="160" height="120"></canvas><script>
  var score = 0;
  function scorePoint() {
    localStorage.points = Number(localStorage.points ?? 0) + 1;
    if (++score < 30) tiltbox.score(score);
    else tiltbox.gameOver(score);
  }
  (function draw() {
    document.querySelector('canvas').getContext('2d').fillRect(score * 5, 60 + 50 * tiltbox.tilt.y, 5, 5);
    requestAnimationFrame(draw);
  })();
  ${script}
</script>`;

export const KEYS_GAME = gameWith(`
  var down = new Set();
  onkeydown = ({ code }) => (down.add(code), scorePoint());
  onkeyup = ({ code }) => {
    if (!down.delete(code)) throw new Error(code + ' came up without having gone down.');
  };`);
const GAMES = { keys: KEYS_GAME, clicks: gameWith('onclick = scorePoint;') };
export const DROPPED_IDS = Object.keys(GAMES);

export function dropGames(dataDir: string): void {
  for (const [name, page] of Object.entries(GAMES)) dropGame(dataDir, name, page);
}

async function checkPauseLetsGo(monkey: Monkey): Promise<void> {
  await startGame(monkey, 'keys');
  const frame = await gameFrame(monkey.kiosk);
  monkey.kiosk.send('BTN left 1', 'BTN left 0', 'BTN up 1', 'BTN start 1', 'BTN start 0');
  await waitFor('a pause to let go of the keys', () => frame.evaluate('score >= 2 && down.size === 0'));
}

export const dropped: Phase = {
  goals: ['playing', 'paused', 'gameover', 'initials'].flatMap((screen) => inEveryGame(screen, DROPPED_IDS)),
  options: { prepareData: dropGames },
  async lap(monkey) {
    const { kiosk, mash } = monkey;
    for (const gameId of DROPPED_IDS) {
      await startGame(monkey, gameId);
      await playOn(monkey);
      await pressCalmly(monkey, 'a');
      await mash(30);
      await startGame(monkey, gameId);
      await kiosk.press('start');
      await mash(120, 10);
    }
    await checkPauseLetsGo(monkey);
  },
};

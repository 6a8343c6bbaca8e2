import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { levelOf, marble, type MarbleState, trialOptions } from '../rules.ts';
import { createNavigator } from './navigator.ts';
import { createPlayer, EXPERT_PLAYER, PERFECT_PLAYER, type Skill } from './human-bot.ts';

export type Verdict = { solved: true; seconds: number } | { solved: false; reason: string };

/** If the first fails, a more careful one tries, and then one whose shaky hands get it out of a rut. */
const SKILLS: readonly Skill[] = [
  PERFECT_PLAYER,
  { ...PERFECT_PLAYER, topSpeed: 3, cornerSpeed: 1, firmness: 14, caution: 1.5 },
  EXPERT_PLAYER,
];
/** A bot that has come no nearer the goal for this long gives up. */
const STUCK_TICKS = 25 * TICKS_PER_SECOND;

/** Has a bot play a level by the real rules. Throws a `LevelError` if the level cannot be read. */
export function checkLevel(id: MarbleState['level']): Verdict {
  const start = marble.start(0, trialOptions(id));
  const navigate = createNavigator(levelOf(start), [], 0);
  const toGo = ({ board }: MarbleState): number =>
    board.balls.reduce(
      (sum, ball) => sum + (ball.mode === 'home' ? 0 : (navigate(board, ball)?.toGo ?? Infinity)),
      0,
    );
  if (toGo(start) === Infinity) return { solved: false, reason: 'no way leads from the start to the goal' };

  for (const skill of SKILLS) {
    const player = createPlayer(skill);
    let [state, nearest] = [start, Infinity];
    for (let stuckTicks = 0; state.phase !== 'over' && stuckTicks < STUCK_TICKS; stuckTicks++) {
      state = marble.step(state, player(state));
      const left = toGo(state);
      if (left < nearest) [nearest, stuckTicks] = [left, 0];
    }
    if (state.phase === 'over')
      return { solved: true, seconds: Math.ceil((state.clockTicks * 10) / TICKS_PER_SECOND) / 10 };
  }
  return { solved: false, reason: 'the bot got stuck on its way to the goal' };
}

// What the screen says in words, and when.
import type { Text } from '../../../kit/text.ts';
import type { Rival } from '../../../kit/view/cabinet.ts';
import { isDone, type Task } from '../../adventure/logbook.ts';
import type { Prize } from '../../adventure/missions.ts';
import { isChased, NET_HEIGHT } from '../../adventure/rules.ts';
import { type AdventureState, metresOf } from '../../adventure/state.ts';
import { words } from '../../adventure/words.ts';

export interface Notice {
  text: Text;
  /** A plain one gives way to a finished mission. */
  kind: 'plain' | 'mission';
  prize?: Prize | undefined;
}

/** The lowest of the rivals that are still ahead. */
export function nextRival(rivals: readonly Rival[], metres: number): Rival | undefined {
  let next: Rival | undefined;
  for (const rival of rivals)
    if (rival.score >= metres && rival.score <= (next?.score ?? Infinity)) next = rival;
  return next;
}

export function rivalPassed(
  rivals: readonly Rival[],
  before: AdventureState,
  after: AdventureState,
): Rival | undefined {
  const [from, to] = [metresOf(before), metresOf(after)];
  return from === to ? undefined : rivals.find(({ score }) => from <= score && to > score);
}

export const plain = (text: Text): Notice => ({ text, kind: 'plain' });

/** Only a short mission reports each step, or the notices would never stop. */
const MOST_STEPS_REPORTED = 6;

export function noticeOfTask(task: Task): Notice | undefined {
  const { deed, goal, prize } = task.mission;
  if (isDone(task)) return { text: words('notice.mission'), kind: 'mission', prize };
  const mission = words(`mission.${deed}`, { count: goal });
  return goal <= MOST_STEPS_REPORTED
    ? plain(words('notice.progress', { mission, done: task.count }))
    : undefined;
}

export function noticeOf(before: AdventureState, after: AdventureState): Notice | undefined {
  for (const { type, what } of after.happenings) {
    if (type === 'saved') return plain(words('notice.saved'));
    if (type === 'prize') return plain(words(what === 'shield' ? 'notice.shield' : 'notice.propeller'));
  }
  if (isChased(after) && !isChased(before)) return plain(words('notice.chased'));
  return (before.best < NET_HEIGHT && after.best >= NET_HEIGHT) || after.tick === after.netUntil
    ? plain(words('notice.noNet'))
    : undefined;
}

// What the screen says in words, and when.
import type { Text } from '../../../kit/text.ts';
import type { Rival } from '../../../kit/view/cabinet.ts';
import { stageAt, zoneOfStage } from '../../adventure/features.ts';
import type { Prize } from '../../adventure/missions.ts';
import { isChased, NET_HEIGHT } from '../../adventure/rules.ts';
import { type AdventureState, metresOf } from '../../adventure/state.ts';
import { words } from '../../adventure/words.ts';

export interface Notice {
  text: Text;
  /** A zone's name is the largest, and a mission's shows its prize. */
  kind: 'plain' | 'zone' | 'mission';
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
  return rivals.find(({ score }) => metresOf(before) <= score && metresOf(after) > score);
}

const plain = (text: Text): Notice => ({ text, kind: 'plain' });

export function noticeOf(before: AdventureState, after: AdventureState): Notice | undefined {
  for (const { type, what } of after.happenings) {
    if (type === 'zone') return { text: words(`zone.${zoneOfStage(stageAt(after.best))}`), kind: 'zone' };
    if (type === 'saved') return plain(words('notice.saved'));
    if (type === 'prize') return plain(words(what === 'shield' ? 'notice.shield' : 'notice.propeller'));
  }
  if (isChased(after) && !isChased(before)) return plain(words('notice.chased'));
  return before.best < NET_HEIGHT && after.best >= NET_HEIGHT ? plain(words('notice.noNet')) : undefined;
}

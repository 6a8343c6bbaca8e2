import { GAMES } from '../../../apps/index.ts';
import type { Status } from '../../../apps/kit/game.ts';
import type { Listing } from '../../../apps/kit/listing.ts';
import { playBack, readEvents, type Replay, rulesFor } from '../../../apps/kit/replay.ts';
import { readReplayFile } from '../../storage/replay-file.ts';
import { messageOf } from '../../system/errors.ts';
import { loadRules } from './load-rules.ts';

type Result = { game: string } & Pick<Status, 'score' | 'ranked' | 'over'>;

const idsOf = (listings: readonly Listing[]): string => listings.map(({ id }) => id).join(', ');

function listingOf(id: string): Listing {
  const listing = GAMES.find((each) => each.id === id);
  if (listing) return listing;
  throw new Error(`There is no game ${JSON.stringify(id)}. The games are ${idsOf(GAMES)}.`);
}

/** Tiltbox 1.0 put the game in the file's name alone, so a renamed file is known only by its events. */
async function onlyGameFitting(replay: Replay): Promise<Listing> {
  const checks = await Promise.allSettled(
    GAMES.map(async (each) => readEvents(await loadRules(each), replay)),
  );
  const fitting = GAMES.filter((_, at) => checks[at]?.status === 'fulfilled');
  const [first, second] = fitting;
  if (first && !second) return first;
  throw new Error(`It does not name its game. Add --game with one of: ${idsOf(first ? fitting : GAMES)}.`);
}

/** Changes nothing on disk. Rejects with one line that names the file and the cause. */
export async function playFile(file: string, chosenGame?: string): Promise<Result> {
  const { game: named, replay } = await readReplayFile(file);
  try {
    const id = chosenGame?.trim().toLowerCase() ?? named;
    const listing = id === undefined ? await onlyGameFitting(replay) : listingOf(id);
    const game = await loadRules(listing);
    const { score, ranked, over } = rulesFor(game, replay).status(playBack(game, replay));
    return { game: listing.id, score, ranked, over };
  } catch (error) {
    throw new Error(`Cannot play ${file}. ${messageOf(error)}`, { cause: error });
  }
}

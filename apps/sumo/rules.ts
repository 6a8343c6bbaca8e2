import { type Game, TICKS_PER_SECOND } from '../kit/game.ts';
import { createRandom, type Random } from '../kit/random.ts';
import { commandsOf, isSumoEvent, STILL, type SumoEvent } from './events.ts';
import { pointsForPush, pointsForWin, WINS_PER_HEART } from './ladder.ts';
import { type Commands, stepFallen, stepFight, stepWarmUp } from './round.ts';
import { beginRound, dropDueItem, fillWithBots } from './schedule.ts';
import { isDecided, resultOf } from './standings.ts';
import { HEARTS, peopleOf, PHASE_TICKS, type SumoState } from './state.ts';
import { distance } from './vector.ts';
import { copyRound, createMarble, createRound, isOn } from './world.ts';

const HIT_STOP_TICKS = 4;
/** Once only bots are left, the floor shrinks this many times as fast, so that nobody waits long. */
const HURRY = 4;

function returnToLobby(state: SumoState): void {
  state.seats = state.seats.map((seat) => (seat?.rival === null ? seat : null));
  const marbles = peopleOf(state).map((seat) => createMarble(seat, null));
  Object.assign(state, { phase: 'lobby', round: createRound('dojo', marbles, 0), roundNumber: 1, met: [] });
}

function join(state: SumoState, seat: number): void {
  const newcomer = { rival: null, wins: 0, isAway: false };
  if (state.phase !== 'lobby' && state.mode === 'ladder') {
    // A latecomer must not cost the climber a score, so they can turn only a fresh ladder into a match.
    if (state.score > 0) return;
    returnToLobby(state);
  }
  // In a match they take over from the seat's bot at once, or come in with the next round.
  state.seats[seat] = { ...newcomer, wins: state.seats[seat]?.wins ?? 0 };
  const marble = state.round.marbles.find((other) => other.seat === seat);
  if (marble) marble.rival = null;
  if (state.phase !== 'lobby') return;
  state.round.marbles.push(createMarble(seat, null));
  state.ticks = 0;
}

function vacate(state: SumoState, seat: number): void {
  state.seats[seat] = null;
  state.round.marbles = state.round.marbles.filter((marble) => marble.seat !== seat);
}

/** Seats those who have arrived, and returns the commands of the seated. */
function takeSeats(state: SumoState, commands: Commands, random: Random): Commands {
  commands.forEach((command, index) => {
    if (command && state.seats[index]?.rival !== null && !isDecided(state)) join(state, index);
    if (!command && state.phase === 'lobby') vacate(state, index);
    const seat = state.seats[index];
    if (seat?.rival === null) seat.isAway = !command;
  });
  if (state.phase === 'lobby' && state.ticks >= state.lobbyTicks) {
    state.mode = peopleOf(state).length > 1 ? 'match' : 'ladder';
    state.hearts = HEARTS;
    if (state.mode === 'match') fillWithBots(state, random);
    beginRound(state, random);
  }
  // A bot looks after an absent player's marble in a match, but never on the ladder, which scores.
  const absent = state.mode === 'ladder' ? STILL : undefined;
  return commands.map((command, index) =>
    state.seats[index]?.rival === null ? (command ?? absent) : undefined,
  );
}

function endRound(state: SumoState, winner: number): void {
  Object.assign(state, { phase: 'result', ticks: 0, roundWinner: winner });
  const seat = state.seats[winner];
  if (seat) seat.wins++;
  if (state.mode === 'match') return;
  if (seat?.rival !== null) Object.assign(state, { hearts: state.hearts - 1, winsInARow: 0 });
  else if (state.hasPlayed) {
    state.winsInARow++;
    state.score += pointsForWin(state.roundNumber, state.winsInARow, state.round.age / TICKS_PER_SECOND);
    if (state.winsInARow % WINS_PER_HEART === 0) state.hearts = Math.min(HEARTS, state.hearts + 1);
  }
}

function fight(state: SumoState, commands: Commands, random: Random): void {
  const { round } = state;
  const people = round.marbles.filter((marble) => marble.rival === null);
  // A dash counts as playing, and so does a change of tilt. A box left lying at a slant does not.
  state.hasPlayed ||= people.some(({ seat, steer }) => {
    const command = commands[seat] ?? STILL;
    return command.dash || distance(command.steer, steer) > 0;
  });
  // A dash is never lost to a hit-stop: it ends it.
  if (state.hitStop > 0 && !commands.some((command) => command?.dash)) return void state.hitStop--;

  dropDueItem(state, random);
  stepFight(round, commands, random);
  state.hitStop = round.happenings.some(({ kind }) => kind === 'smash') ? HIT_STOP_TICKS : 0;
  const standing = round.marbles.filter(isOn);
  if (state.mode === 'ladder' && state.hasPlayed) {
    const pushes = round.happenings.filter(({ kind, seat }) => kind === 'fall' && seat === people[0]?.seat);
    state.score += pushes.length * pointsForPush(state.roundNumber);
  }
  const arePeopleOut = !people.some(isOn);
  if (arePeopleOut) round.age += HURRY - 1;
  if (standing[0] && (standing.length === 1 || (arePeopleOut && state.mode === 'ladder'))) {
    endRound(state, standing[0].seat);
  }
}

function showResult(state: SumoState, random: Random): void {
  stepFallen(state.round);
  if (state.ticks < PHASE_TICKS.result) return;
  if (isDecided(state))
    return void Object.assign(state, { phase: state.mode === 'match' ? 'podium' : 'over', ticks: 0 });
  if (state.mode === 'match' || peopleOf(state).includes(state.roundWinner ?? -1)) state.roundNumber++;
  beginRound(state, random);
}

export const sumo: Game<SumoState, SumoEvent> = {
  start: (seed, { marbles = '4', bots, lobby }) => ({
    mode: 'ladder',
    phase: 'lobby',
    ticks: 0,
    hitStop: 0,
    seats: [null, null, null, null],
    round: createRound('dojo', [], 0),
    roundNumber: 1,
    roundWinner: null,
    hearts: HEARTS,
    winsInARow: 0,
    score: 0,
    hasPlayed: false,
    met: [],
    ticksSinceNew: 0,
    matchSize: ['2', '3'].includes(marbles) ? Number(marbles) : 4,
    matchSkill: bots === 'fierce' ? 1 : bots === 'keen' ? 0.5 : 0.1,
    lobbyTicks: lobby === 'skip' ? 0 : PHASE_TICKS[lobby === 'short' ? 'shortLobby' : 'lobby'],
    random: seed >>> 0,
  }),

  step(before, event) {
    const given = commandsOf(event);
    // With nobody at the controls, nothing moves.
    if (before.phase === 'over' || !given.some(Boolean)) return before;
    const seats = before.seats.map((seat) => seat && { ...seat });
    const state = { ...before, seats, round: copyRound(before.round) };
    const random = createRandom(state.random);
    state.ticks++;
    state.ticksSinceNew++;
    const commands = takeSeats(state, given, random);

    if (state.phase === 'lobby') stepWarmUp(state.round, commands);
    else if (state.phase === 'fight') fight(state, commands, random);
    else if (state.phase === 'result') showResult(state, random);
    else if (state.phase === 'podium') state.phase = state.ticks < PHASE_TICKS.podium ? 'podium' : 'over';
    else {
      for (const marble of state.round.marbles) marble.steer = (commands[marble.seat] ?? STILL).steer;
      if (state.ticks >= PHASE_TICKS.ready) Object.assign(state, { phase: 'fight', ticks: 0 });
    }
    state.random = random.state();
    return state;
  },

  status(state) {
    const status = {
      over: state.phase === 'over',
      score: state.score,
      ranked: state.score,
      started: state.phase !== 'lobby',
    };
    return status.over ? { ...status, ...resultOf(state) } : status;
  },

  isEvent: isSumoEvent,
};

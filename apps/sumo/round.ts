// One tick of the marbles on the floor.
import type { Random } from '../kit/random.ts';
import { TURN_PER_TICK } from './arenas.ts';
import type { Command } from './events.ts';
import { stepItems } from './items.ts';
import { canMove, continueMove, startMove } from './moves.ts';
import { accelerate, collide, dropMarbles, keepIn, roll } from './physics.ts';
import { botCommand, windUpTicks } from './tactics.ts';
import { MIDDLE, moved, scaled, sideways, unit } from './vector.ts';
import { isOn, type Marble, NO_TIMERS, note, type Round } from './world.ts';

const TIMERS = Object.keys(NO_TIMERS) as (keyof typeof NO_TIMERS)[];

/** By seat. A bot plays each marble that has no command. */
export type Commands = readonly (Command | undefined)[];

function stepMarble(round: Round, marble: Marble, command: Command, isBot: boolean): void {
  const { timers } = marble;
  marble.steer = command.steer;
  continueMove(round, marble);
  const isWoundUp = timers.windUp === 1 && timers.frozen === 0;
  if (timers.rescue === 1) marble.speed = MIDDLE;
  for (const timer of TIMERS) if (timers[timer] > 0) timers[timer]--;

  if (isWoundUp) startMove(round, marble);
  else if (command.dash && canMove(marble) && !isBot) startMove(round, marble);
  else if (command.dash && canMove(marble)) {
    timers.windUp = windUpTicks(round.skill);
    note(round, 'windUp', marble, marble.seat);
  }
  accelerate(round, marble);
  roll(round, marble);
}

export function stepFallen(round: Round): void {
  for (const marble of round.marbles) {
    if (marble.ticksFalling === null) continue;
    marble.ticksFalling++;
    marble.speed = scaled(marble.speed, 0.95);
    Object.assign(marble, moved(marble, marble.speed));
  }
}

/** The lobby, where those who have joined try their controls and nobody can fall. */
export function stepWarmUp(round: Round, commands: Commands): void {
  for (const marble of round.marbles) {
    const command = commands[marble.seat];
    if (command) stepMarble(round, marble, command, false);
  }
  collide(round);
  for (const marble of round.marbles) keepIn(round, marble);
}

export function stepFight(round: Round, commands: Commands, random: Random): void {
  round.age++;
  round.turn = unit(moved(round.turn, sideways(round.turn), TURN_PER_TICK));
  stepFallen(round);
  // All decide before any moves, so that no seat has the advantage.
  const orders = round.marbles
    .filter(isOn)
    .map((marble) => ({ marble, command: commands[marble.seat] ?? botCommand(round, marble, random) }));
  for (const { marble, command } of orders) stepMarble(round, marble, command, !commands[marble.seat]);
  collide(round);
  stepItems(round);
  dropMarbles(round);
}

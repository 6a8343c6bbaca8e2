// The box's three missions, the prizes won and what is being worn. All are kept as preferences.
import {
  countAfter,
  HATS,
  isHat,
  type Mission,
  missionNumbered,
  type Outfit,
  type Prize,
  PRIZE_COUNT,
  TRAILS,
} from './missions.ts';
import { type AdventureState, NOTHING } from './state.ts';

export interface Task {
  number: number;
  mission: Mission;
  count: number;
}

interface Preferences {
  preference(key: string): string | undefined;
  setPreference(key: string, value: string): void;
}

export interface Logbook {
  /** A finished one stays until the next run, so that game over can show it. */
  tasks(): readonly Task[];
  prizes(): Prize[];
  outfit(): Outfit;
  wear(part: keyof Outfit, prize: Prize | undefined): void;
  /** Counts one tick, and returns the tasks that it advanced. A prize is stored and put on at once. */
  watch(state: AdventureState): readonly Task[];
  save(): void;
}

const FIRST_TASKS = '0:0 1:0 2:0';
/** Counts that have grown are stored this often, so that pulling the plug loses little. */
const SAVE_EVERY_TICKS = 300;

export const isDone = ({ count, mission }: Task): boolean => count >= mission.goal;
const textOf = (tasks: readonly Task[]): string =>
  tasks.map(({ number, count }) => `${number}:${count}`).join(' ');

/** The text is three of `number:count`. Every earlier number that is not among them has been finished. */
function readTasks(text = ''): Task[] {
  const stored = /^\d{1,6}:\d{1,6}( \d{1,6}:\d{1,6}){2}$/.test(text) ? text : FIRST_TASKS;
  const tasks = stored.split(' ').map((word) => {
    const [number = 0, count = 0] = word.split(':').map(Number);
    return { number, count, mission: missionNumbered(number) };
  });
  let latest = Math.max(...tasks.map(({ number }) => number));
  return tasks.map((task) =>
    isDone(task) ? { number: ++latest, count: 0, mission: missionNumbered(latest) } : task,
  );
}

export function openLogbook({ preference, setPreference }: Preferences): Logbook {
  const tasks = readTasks(preference('missions'));
  let saved = textOf(tasks);
  let hasGrown = false;

  function prizes(): Prize[] {
    const set = Math.min(PRIZE_COUNT, 1 + Math.max(...tasks.map(({ number }) => number)));
    return Array.from({ length: set }, (_, number) => number)
      .filter((number) => !tasks.some((task) => task.number === number && !isDone(task)))
      .flatMap((number) => missionNumbered(number).prize ?? []);
  }

  const stored = <Kind extends Prize>(part: keyof Outfit, kinds: readonly Kind[]): Kind | undefined =>
    kinds.find((kind) => kind === preference(part) && prizes().includes(kind));
  let outfit: Outfit = { hat: stored('hat', HATS), trail: stored('trail', TRAILS) };

  function wear(part: keyof Outfit, prize: Prize | undefined): void {
    outfit = { ...outfit, [part]: prize };
    setPreference(part, prize ?? 'none');
  }

  function save(): void {
    hasGrown = false;
    if (textOf(tasks) !== saved) setPreference('missions', (saved = textOf(tasks)));
  }

  function watch(state: AdventureState): readonly Task[] {
    let advanced: readonly Task[] = NOTHING;
    for (const task of tasks) {
      const count = countAfter(task.mission, task.count, state);
      if (count === task.count) continue;
      task.count = count;
      advanced = [...advanced, task];
      // Part of a height counts for nothing in the next run, so it is not worth a write.
      hasGrown ||= task.mission.deed !== 'height';
      if (!isDone(task)) continue;
      save();
      const { prize } = task.mission;
      if (prize) wear(isHat(prize) ? 'hat' : 'trail', prize);
    }
    if (hasGrown && state.tick % SAVE_EVERY_TICKS === 0) save();
    return advanced;
  }

  return { tasks: () => tasks, prizes, outfit: () => outfit, wear, watch, save };
}

import { PHASE_NAMES, runPhase } from './rigs/monkey/run.ts';
import { expect, test } from './rigs/test.ts';

for (const name of PHASE_NAMES) {
  test(`a lap of the monkey's ${name} phase reaches all its goals and breaks nothing @long`, async ({
    chromium,
  }, { project }) => {
    test.skip(project.name !== 'chromium', 'The monkey watches the link that only the Chromium shell has.');
    test.slow();
    const { faults, missed } = await runPhase(chromium, name, 0, 1);
    expect({ faults, missed }).toEqual({ faults: [], missed: [] });
  });
}

import { clamp } from '../kit/maths.ts';
import { tiltRules } from '../kit/tilt-rules.ts';

// The field is 400 wide and 300 high. `step` runs 60 times a second.
export const rules = tiltRules({
  start: () => ({ bowl: 200, berry: { x: 200, y: 60 }, speed: 2 }),
  step(state, tilt, random) {
    state.bowl = clamp(state.bowl + tilt.x * 7, 40, 360);
    state.berry.y += state.speed;
    if (state.berry.y < 250) return;
    state.over = Math.abs(state.berry.x - state.bowl) > 45;
    if (state.over) return;
    state.score += 1;
    state.speed += 0.2;
    state.berry = { x: 20 + random.below(360), y: 0 };
  },
});

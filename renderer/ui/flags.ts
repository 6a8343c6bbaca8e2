// A child who cannot read a language's name still knows its flag.
import { type Drawing, flat, line, oval } from '../../apps/kit/view/drawing.ts';

const [RED, WHITE, BLUE, YELLOW] = ['#e0293c', '#ffffff', '#1f4bb0', '#ffcc1f'];
const WHOLE = 'M0 0h30v20H0z';
const DIAGONALS = 'M0 0l30 20M30 0 0 20';
const CROSS = 'M15 0v20M0 10h30';

const flag = (...shapes: Drawing['shapes']): Drawing => ({ box: [0, 0, 30, 20], shapes });

/** By the language's tag. A language with no flag here is shown with a globe. */
export const FLAGS: Partial<Record<string, Drawing>> = {
  en: flag(
    flat(WHOLE, BLUE),
    line(DIAGONALS, WHITE, 4),
    line(DIAGONALS, RED, 1.4),
    line(CROSS, WHITE, 6.6),
    line(CROSS, RED, 4),
  ),
  es: flag(flat(WHOLE, RED), flat('M0 5h30v10H0z', YELLOW)),
  fr: flag(flat(WHOLE, WHITE), flat('M0 0h10v20H0z', BLUE), flat('M20 0h10v20H20z', RED)),
  de: flag(flat(WHOLE, RED), flat('M0 0h30v6.7H0z', '#000000'), flat('M0 13.3h30V20H0z', YELLOW)),
  ja: flag(flat(WHOLE, WHITE), flat(oval(15, 10, 6), RED)),
};

import { tiltGame } from '../../kit/view/tilt-game.tsx';
import { rules } from '../rules.ts';

export default tiltGame({
  rules,
  tilt: 'sideways',
  draw(pen, { bowl, berry }) {
    pen.fillStyle = 'tomato';
    pen.arc(berry.x, berry.y, 12, 0, 2 * Math.PI);
    pen.fill();

    pen.beginPath();
    pen.fillStyle = 'gold';
    pen.arc(bowl, 250, 40, 0, Math.PI);
    pen.fill();
  },
});

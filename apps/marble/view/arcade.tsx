import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Play } from '../../kit/view/module.ts';
import { words } from '../words.ts';
import { Field } from './Field.tsx';
import type { MarbleRun } from './painter.ts';
import { createRecords } from './records.ts';
import { createRolling } from './rolling.ts';

export function playArcade(run: MarbleRun, cabinet: Cabinet): Play {
  const rolling = createRolling(run, cabinet);
  const records = createRecords(cabinet);
  const toBeat = cabinet.record?.score ?? Infinity;
  cabinet.setHints([
    { control: 'stick', label: words('roll') },
    { control: 'tilt', label: words('roll') },
  ]);

  return {
    view: (
      <div className="marble" ref={rolling.attach}>
        <Field show={rolling.show} cabinet={cabinet} />
      </div>
    ),
    press: rolling.press,
    tick() {
      const before = run.state();
      rolling.tick();
      const { level, score } = run.state();
      if (level !== before.level && typeof level === 'number') records.reach(level);
      if (before.score <= toBeat && score > toBeat) cabinet.celebrate(words('newRecord'));
    },
  };
}

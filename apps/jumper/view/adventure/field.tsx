import { type ReactNode, useEffect, useMemo } from 'react';
import { say } from '../../../kit/say.ts';
import type { Cabinet } from '../../../kit/view/cabinet.ts';
import { Canvas } from '../../../kit/view/canvas.tsx';
import { words } from '../../words.ts';
import { characterOf } from '../characters.ts';
import { type AdventureRun, createScene, type Wearer } from './scene.ts';

export interface FieldProps {
  run: AdventureRun;
  cabinet: Cabinet;
  wearer?: Wearer;
}

export function Field({ run, cabinet, wearer }: FieldProps): ReactNode {
  const scene = useMemo(() => createScene(run, cabinet, wearer), [run, cabinet, wearer]);
  useEffect(() => run.subscribe(scene.watch), [run, scene]);
  const label = say(words('field', { name: characterOf(run.options, 0).name }));
  return <Canvas cabinet={cabinet} painter={scene.painter} label={label} scalable />;
}

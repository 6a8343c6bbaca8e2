import './marble.css';
import { type ReactNode, useMemo } from 'react';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas } from '../../kit/view/canvas.tsx';
import { words } from '../words.ts';
import { marblePainter, type Show } from './painter.ts';

/** The board, filling whatever it is put in. */
export function Field({ show, cabinet }: { show: Show; cabinet: Cabinet }): ReactNode {
  const painter = useMemo(() => marblePainter(show), [show]);
  return <Canvas cabinet={cabinet} painter={painter} label={say(words('field'))} scalable />;
}

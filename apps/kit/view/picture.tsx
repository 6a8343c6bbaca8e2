import type { ReactNode } from 'react';
import type { Drawing } from './drawing.ts';

interface PictureProps {
  drawing: Drawing;
  className: string;
  /** Left out for decoration. */
  label?: string;
}

/** A drawing in the page rather than on a canvas. */
export function Picture({ drawing: { box, shapes }, className, label }: PictureProps): ReactNode {
  return (
    <svg
      className={className}
      viewBox={box.join(' ')}
      strokeLinecap="round"
      strokeLinejoin="round"
      role={label ? 'img' : 'none'}
      aria-label={label}
    >
      {shapes.map(({ path, fill = 'none', stroke, strokeWidth }, index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} strokeWidth={strokeWidth} />
      ))}
    </svg>
  );
}

// The way past a browser's warning, in pictures. Each is a phone's screen, with a finger on what to tap.
import type { ReactNode } from 'react';
import { PALETTE } from '../../../apps/kit/view/palette.ts';

const { ink, cream, haze, coral, sun, sky, mint, night } = PALETTE;

export const STEPS = ['scan', 'details', 'proceed', 'play'] as const;
export type Step = 'wifi' | (typeof STEPS)[number];

function Finger({ x, y }: { x: number; y: number }): ReactNode {
  const hand = 'M-2.5 2q0-3 2.5-3t2.5 3v6l7 1.5q3 1 2.5 4l-1.5 7.5h-11l-6.5-8q-1-3.5 4.5-1z';
  return <path transform={`translate(${x} ${y}) rotate(-25)`} d={hand} fill={cream} />;
}

function Warning({ y }: { y: number }): ReactNode {
  return (
    <g transform={`translate(22 ${y})`}>
      <path d="M0-6l7.5 12.5h-15z" fill={coral} />
      <path d="M0-1v3m0 2.5v.01" stroke="#fff" />
    </g>
  );
}

const SCREENS: Record<Step, ReactNode> = {
  wifi: (
    <path d="M10 23q12-11 24 0M14.5 29q7.5-7 15 0M22 35v.01" stroke={sun} strokeWidth="3.5" fill="none" />
  ),
  scan: (
    <>
      <path d="M10 20v-5h5m14 0h5v5m0 14v5h-5m-14 0h-5v-5" stroke={sun} strokeWidth="2" fill="none" />
      <path
        d="M15 20h5v5h-5zm9 0h5v5h-5zm-9 9h5v5h-5zm9.5 .5h1v1h-1zm3.5 3.5h1v1h-1z"
        stroke="#fff"
        fill="none"
      />
    </>
  ),
  details: (
    <>
      <Warning y={14} />
      <path d="M11 26h22m-22 4h15" stroke={haze} strokeWidth="2" />
      <rect x="10" y="36" width="24" height="8" rx="4" fill={sun} />
      <Finger x={28} y={41} />
    </>
  ),
  proceed: (
    <>
      <Warning y={13} />
      <path d="M11 24h22m-22 4h22m-22 4h22m-22 4h12" stroke={haze} strokeWidth="2" />
      <path d="M11 41.5h20" stroke={sky} strokeWidth="3" />
      <path d="M10 45h22" stroke={sky} strokeWidth="1" />
      <Finger x={28} y={43} />
    </>
  ),
  play: (
    <>
      <rect x="11" y="13" width="22" height="7" rx="2" fill={sun} transform="rotate(-5 22 16)" />
      <rect x="9" y="30" width="26" height="14" rx="3" fill={mint} />
      <path d="M17 33.5l6.5 3.5-6.5 3.5z" fill={ink} />
      <Finger x={29} y={40} />
    </>
  ),
};

export function StepPicture({ step }: { step: Step }): ReactNode {
  const isPale = step === 'details' || step === 'proceed';
  return (
    <svg className="step-picture" viewBox="0 0 52 62" stroke={ink} strokeWidth="1.3" aria-hidden>
      <rect x="4.5" y="2" width="35" height="52" rx="6" fill={isPale ? '#fff' : night} strokeWidth="3" />
      {SCREENS[step]}
    </svg>
  );
}

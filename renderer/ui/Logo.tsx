import './logo.css';
import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return (
    <div className="logo" role="img" aria-label="Tiltbox">
      {[...'TILTBOX'].map((letter, index) => (
        <span key={index}>{letter}</span>
      ))}
    </div>
  );
}

import type { ReactNode } from 'react';

export function SetupOffer(): ReactNode {
  return null;
}

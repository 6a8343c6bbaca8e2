import { useEffect, useState } from 'react';
import { useKiosk } from './context.ts';

/** A number that changes with every press, key, touch or movement of the box. */
export function useActivity(): number {
  const { input } = useKiosk();
  const [count, setCount] = useState(0);
  useEffect(() => input.onActivity(() => setCount((before) => before + 1)), [input]);
  return count;
}

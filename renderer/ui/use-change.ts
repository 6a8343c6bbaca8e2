import type { Request } from '../../electron/ipc/requests.ts';
import { useKiosk } from './context.ts';
import { fairWords } from './fair-words.ts';

/** Asks the host for a change, and says so if it was refused or not stored. Resolves to whether it was made. */
export function useChange(): (wanted: Request) => Promise<boolean> {
  const { request, toast } = useKiosk();
  return async (wanted) => {
    const { durable, refusal } = await request(wanted);
    if (!durable) toast(refusal ?? fairWords('notStored'));
    return !refusal;
  };
}

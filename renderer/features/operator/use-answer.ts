import { useEffect, useState } from 'react';
import type { Answer, RequestOf } from '../../../electron/ipc/requests.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';

/** The host's latest answer to a question about the scores. It asks again when they, or `changes`, change. */
export function useAnswer(wanted: RequestOf<'removals' | 'scorePage'>, changes: number): Answer | undefined {
  const { request } = useKiosk();
  const scores = useKioskState((state) => state.scores);
  const [answer, setAnswer] = useState<Answer>();
  const text = JSON.stringify(wanted);
  useEffect(() => {
    void request(JSON.parse(text) as typeof wanted).then(setAnswer);
  }, [request, text, scores, changes]);
  return answer;
}

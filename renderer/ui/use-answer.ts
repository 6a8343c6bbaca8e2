import { useEffect, useState } from 'react';
import type { Answer, RequestOf } from '../../electron/ipc/requests.ts';
import { useKiosk, useKioskState } from './context.ts';

type Question = RequestOf<'removals' | 'scorePage' | 'history' | 'podium'>;

/** The host's latest answer to a question about the scores. It asks again when they, or `changes`, change. */
export function useAnswer(wanted: Question | undefined, changes?: unknown): Answer | undefined {
  const { request } = useKiosk();
  const scores = useKioskState((state) => state.scores);
  const [answer, setAnswer] = useState<Answer>();
  const text = wanted && JSON.stringify(wanted);
  useEffect(() => {
    if (text) void request(JSON.parse(text) as Question).then(setAnswer);
  }, [request, text, scores, changes]);
  return answer;
}

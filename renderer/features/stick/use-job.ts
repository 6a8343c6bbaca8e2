import { useEffect, useRef, useState } from 'react';
import type { Answer } from '../../../electron/ipc/requests.ts';
import type { BackupSource, StickRequest } from '../../../electron/ipc/stick.ts';
import { useKiosk } from '../../ui/context.ts';
import { words } from './words.ts';

/** A request, and once it has come its answer. */
export interface Job {
  request: StickRequest;
  answer?: Answer;
}

export interface Jobs {
  job: Job | undefined;
  start(request: StickRequest): void;
  clear(): void;
}

/** One request at a time. If the screen has been left by the time that a save ends, a toast says how it did. */
export function useJob(): Jobs {
  const { request: send, toast } = useKiosk();
  const [job, setJob] = useState<Job>();
  const isShown = useRef(false);
  const isBusy = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function run(wanted: StickRequest): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    // The host saves once for each id, and trying again is a new save.
    const request = 'to' in wanted ? { ...wanted, id: crypto.randomUUID() } : wanted;
    setJob({ request });
    const answer = await send(request);
    isBusy.current = false;
    setJob({ request, answer });
    if (!isShown.current && 'to' in request) toast(answer.refusal ?? words(answer.stick ?? 'saved'));
  }

  return { job, start: (request) => void run(request), clear: () => setJob(undefined) };
}

/** The places that this computer has. Every one has a stick. */
export function useSources(): BackupSource[] {
  const { request } = useKiosk();
  const [sources, setSources] = useState<BackupSource[]>(['stick']);
  useEffect(() => {
    void request({ type: 'backupSources' }).then((answer) => setSources(answer.sources ?? ['stick']));
  }, [request]);
  return sources;
}

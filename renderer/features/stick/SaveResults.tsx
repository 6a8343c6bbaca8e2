import type { ReactNode } from 'react';
import { useKiosk } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { JobScreen } from './JobScreen.tsx';
import { useJob, useSources } from './use-job.ts';
import { words } from './words.ts';

/** It goes back to the screen that led here, which may be one that is outside the operator's lock. */
export function SaveResults(): ReactNode {
  const { go, store } = useKiosk();
  const { job, start, clear } = useJob();
  const sources = useSources();
  const leave = (): void => go(store.getState().previousScreen ?? 'menu');
  if (job)
    return (
      <JobScreen job={job} again={() => start(job.request)} back={job.answer?.refusal ? clear : leave} />
    );

  const rows = sources
    .filter((to) => to !== 'replaced')
    .map((to): ListRow => ({
      label: words(`to.${to}`),
      icon: to === 'stick' ? 'save' : 'chip',
      isCostly: true,
      run: () => start({ type: 'saveResults', id: '', to }),
    }));
  return <RowScreen title={words('results')} note={words('results.note')} rows={rows} back={leave} />;
}

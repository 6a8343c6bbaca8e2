import { type ReactNode, useEffect } from 'react';
import type { Text } from '../../../apps/kit/text.ts';
import type { BackupSource } from '../../../electron/ipc/stick.ts';
import { useKiosk } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { JobScreen } from './JobScreen.tsx';
import { RestoreQuestion } from './RestoreQuestion.tsx';
import { useJob, useSources } from './use-job.ts';
import { words } from './words.ts';

const MOST_NAME_CHARACTERS = 32;

function labelOf(from: BackupSource, name: string): Text {
  if (from === 'replaced') return words('replaced', { number: name.replace(/\D/g, '') });
  const letters = [...name.replace(/^.*\/|\.zip$/gi, '')];
  return letters.length > MOST_NAME_CHARACTERS
    ? `${letters.slice(0, MOST_NAME_CHARACTERS - 1).join('')}…`
    : letters.join('');
}

export function Backup(): ReactNode {
  const { go, input, store } = useKiosk();
  const { job, start, clear } = useJob();
  const sources = useSources();
  const { request, answer } = job ?? {};

  const isRestored = request?.type === 'restoreBackup' && answer?.durable === true;
  useEffect(() => {
    if (!isRestored) return;
    // The host has started afresh, and missed the end of the press that asked for it.
    input.releaseAll('host');
    // Games keep ghosts and options of the old box in memory.
    return store.subscribe(({ screen }) => screen !== 'backup' && location.reload());
  }, [isRestored, input, store]);

  if (answer?.checked) {
    const { checked, stick } = answer;
    const restore = (): void => start({ type: 'restoreBackup', id: checked.id });
    return <RestoreQuestion summary={checked} stick={stick} restore={restore} back={clear} />;
  }
  if (answer?.backups && request?.type === 'listBackups') {
    const { from } = request;
    const rows = answer.backups.map((name): ListRow => ({
      label: labelOf(from, name),
      icon: 'undo',
      run: () => start({ type: 'checkBackup', from, name }),
    }));
    const note = answer.stick && words('leaveIn');
    return <RowScreen key="list" title={words('choose')} note={note} rows={rows} back={clear} />;
  }
  if (job) {
    // A check that has lapsed cannot be tried again.
    const again = (): void => (job.request.type === 'restoreBackup' ? clear() : start(job.request));
    return <JobScreen job={job} again={again} back={isRestored ? () => go('menu') : clear} />;
  }

  const saves = sources
    .filter((to) => to !== 'replaced')
    .map((to): ListRow => ({
      label: words(`backup.${to}`),
      icon: 'save',
      isCostly: true,
      run: () => start({ type: 'saveBackup', id: '', to }),
    }));
  const restores = sources.map((from): ListRow => ({
    label: words(`restore.${from}`),
    icon: from === 'replaced' ? 'undo' : 'restart',
    run: () => start({ type: 'listBackups', from }),
  }));
  const rows = sources.flatMap((_, at) => [saves[at] ?? [], restores[at] ?? []].flat());
  return <RowScreen key="menu" title={words('backup')} rows={rows} back={() => go('operator')} />;
}

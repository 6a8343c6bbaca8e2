// The page's part of `tiltbox game dev`.
import './game-dev.css';
import { type ReactNode, useEffect, useState } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Finding } from '../../../electron/ipc/game-check.ts';
import { gameProblems } from '../../play/dropped/problems.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { followGame } from './follow-game.ts';
import { problemList } from './problem-list.ts';
import { words } from './words.ts';

export default function GameDev(): ReactNode {
  const kiosk = useKiosk();
  const checked = useKioskState(({ gameCheck }) => gameCheck) ?? [];
  const [heard, setHeard] = useState<Finding[]>([]);
  const [closedAt, setClosedAt] = useState(0);

  useEffect(
    () =>
      followGame(kiosk, () => {
        setHeard([]);
        setClosedAt(0);
      }),
    [kiosk],
  );
  useEffect(
    () =>
      gameProblems.add(({ message: text, file, line }) =>
        // Another go at the same version meets the same errors.
        setHeard((before) =>
          before.some((each) => each.text === text && each.file === file && each.line === line)
            ? before
            : [...before, { text, file, line, isFault: true }],
        ),
      ),
    [],
  );

  const problems = problemList(checked, heard);
  if (problems.length <= closedAt) return null;
  return (
    <aside className="panel game-problems" role="alert" data-covers>
      <header>
        <h2>{say(words('title'))}</h2>
        <p>{say(words('saveAgain'))}</p>
        <button aria-label={say(words('close'))} onClick={() => setClosedAt(problems.length)}>
          ×
        </button>
      </header>
      <ol lang="en">
        {problems.map(({ file, line, text }, at) => (
          <li key={at}>
            {file && <b>{line ? `${file}:${line}` : file}</b>} {text}
          </li>
        ))}
      </ol>
    </aside>
  );
}

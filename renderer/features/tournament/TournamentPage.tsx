import './tournament.css';
import type { ReactNode } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { ManagePage } from './ManagePage.tsx';
import { PlanPage } from './PlanPage.tsx';

/** The operator's page. */
export function TournamentPage(): ReactNode {
  const { go } = useKiosk();
  const tournament = useKioskState((state) => state.tournament);
  return tournament ? <ManagePage tournament={tournament} /> : <PlanPage open={() => go('tournament')} />;
}

import './messages.css';
import type { ReactNode } from 'react';
import { useKiosk, useKioskState } from './context.ts';
import { useTimeout } from './use-timeout.ts';
import { say } from '../../apps/kit/say.ts';

const SHOWN_MS = 5000;

export function Toast(): ReactNode {
  const { store } = useKiosk();
  const toast = useKioskState((state) => state.toast);
  useTimeout(() => toast && store.setState({ toast: undefined }), SHOWN_MS, toast);
  return (
    toast && (
      <p className="toast" role="alert">
        {say(toast.text)}
      </p>
    )
  );
}

// The panels that wait behind a click.
import type { ReactNode } from 'react';
import type { Extra } from '../../../study/views/analyse-link';
import { Button } from '../../ui/buttons';
import { togglePanel } from './state/actions';
import { isShown, useAnalyse } from './state/store';

export const IfShown = ({ panel, children }: { panel: Extra; children: ReactNode }): ReactNode =>
  useAnalyse(({ view }) => isShown(view, panel)) && children;

export function PanelToggle({ panel, children }: { panel: Extra; children: string }) {
  const shown = useAnalyse(({ view }) => isShown(view, panel));
  return (
    <Button className="toggle" aria-pressed={shown} onClick={() => togglePanel(panel)}>
      {children}
    </Button>
  );
}

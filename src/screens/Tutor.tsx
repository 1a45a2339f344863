import { useState } from 'react';
import { LoadersContext } from '../components/parts.js';
import { HostContext, type Host } from './context.js';
import { doubleTapGuard } from './double-tap-guard.js';
import { Recoverable } from './late.js';
import { Shell } from './shell/Shell.js';
import '../components/theme.css';
import '../components/base.css';

export const THEMES = ['auto', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

export function Tutor({ host, theme = 'auto' }: { readonly host: Host; readonly theme?: Theme }) {
  const [guard] = useState(() => doubleTapGuard(host.openingTap));
  return (
    <HostContext value={host}>
      <div
        className="tutor"
        data-fills-window={host.fillsWindow}
        data-can-browse={host.canBrowse}
        data-theme={theme}
        lang="en-US"
        onClickCapture={guard}
      >
        <LoadersContext value={host.parts.en}>
          <Recoverable>
            <Shell />
          </Recoverable>
        </LoadersContext>
      </div>
    </HostContext>
  );
}

import { type ReactNode, useLayoutEffect, useState } from 'react';
import { LoadersContext } from '../components/parts.js';
import { ABOUT_LANGUAGE } from '../text/language.js';
import { HostContext, type Host } from './context.js';
import { doubleTapGuard } from './double-tap-guard.js';
import { Recoverable } from './late.js';
import { MissingLanguage } from './shell/LanguagePicker.js';
import { Shell } from './shell/Shell.js';
import { useLanguage } from './use-language.js';
import '../components/theme.css';
import '../components/base.css';

export const THEMES = ['auto', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

interface Props {
  readonly host: Host;
  readonly theme?: Theme;
  /** Shows until the first words have come. */
  readonly standIn?: ReactNode;
}

export function Tutor({ host, theme = 'auto', standIn }: Props) {
  const [guard] = useState(() => doubleTapGuard(host.openingTap));
  const { shown, missing, retry } = useLanguage(host);
  const tag = shown && ABOUT_LANGUAGE[shown].tag;
  useLayoutEffect(() => {
    if (tag) host.setLanguage?.(tag);
  }, [host, tag]);
  if (!shown || !tag) return standIn;
  return (
    <HostContext value={host}>
      <div
        className="tutor"
        data-fills-window={host.fillsWindow}
        data-can-browse={host.canBrowse}
        data-theme={theme}
        lang={tag}
        onClickCapture={guard}
      >
        <LoadersContext value={host.parts[shown]}>
          <Recoverable>
            <Shell notice={missing && <MissingLanguage language={missing} onRetry={retry} />} />
          </Recoverable>
        </LoadersContext>
      </div>
    </HostContext>
  );
}

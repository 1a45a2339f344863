import { type ComponentProps, type MouseEvent, use } from 'react';
import { hashOf } from '../../store/links/write.js';
import { goToTarget, type Target } from '../../store/navigation.js';
import { previewRules } from '../../store/page.js';
import type { Action } from '../../store/state.js';
import { NamedRules, useAct, useHost, useTutor } from '../context.js';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  readonly to: Target;
  /** What following the link does, where that is more than changing the page. */
  readonly action?: Action;
}

/** A link from an answer to a ruling keeps the rules that the question named. */
export function useTarget(to: Target): Target {
  const named = use(NamedRules);
  return named && to.view === 'rules' ? { ...to, preview: previewRules(named, 'text') } : to;
}

/** Navigates without a page load. It has a real address too, to copy or open in a new tab. */
export function Link({ to, action, children, ...rest }: Props) {
  const { site } = useHost();
  const act = useAct();
  const target = useTarget(to);
  const hash = useTutor((state) => hashOf(state, target));

  function follow(event: MouseEvent) {
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey;
    if (wantsNewTab && site !== null) return;
    event.preventDefault();
    // A host page's own router must not take this for one of its links.
    event.stopPropagation();
    act(action ?? goToTarget(target));
  }

  return (
    <a href={(site ?? '') + hash} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

import { type ComponentProps, type MouseEvent, use } from 'react';
import { goTo } from '../../store/navigation.js';
import { hashOf, type Target } from '../../store/open.js';
import { type Action, inOrder } from '../../store/state.js';
import { NamedRules, useAct, useHost, useTutor } from '../context.js';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  readonly to: Target;
  /** What following it does, where that is more than changing the screen. */
  readonly action?: Action;
}

/** Acts in place. It has a real address too, so that it can be copied or opened in a tab. */
export function Link({ to, action = goTo(to.view, to.subject), children, ...rest }: Props) {
  const { site } = useHost();
  const act = useAct();
  const named = use(NamedRules);
  const hash = useTutor((state) => hashOf(state, to));

  function follow(event: MouseEvent) {
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey;
    if (wantsNewTab && site !== null) return;
    event.preventDefault();
    // A host page's own router must not take this for one of its links.
    event.stopPropagation();
    act(inOrder(() => named ?? {}, action));
  }

  return (
    <a href={(site ?? '') + hash} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

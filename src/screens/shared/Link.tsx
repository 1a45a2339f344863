import type { ComponentProps, MouseEvent } from 'react';
import { hashOf } from '../../store/open.js';
import type { Action } from '../../store/state.js';
import { useAct, useHost, useTutor } from '../context.js';

interface Props extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  readonly to: Action;
}

/** Acts in place. Its address is where the action leads, so that it can also be copied or opened in a tab. */
export function Link({ to, children, ...rest }: Props) {
  const { form, site } = useHost();
  const act = useAct();
  const hash = useTutor((state) => hashOf(state, to));

  function follow(event: MouseEvent) {
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey;
    if (wantsNewTab && site !== null) return;
    event.preventDefault();
    // A host page's own router must not take this for one of its links.
    event.stopPropagation();
    act(to);
  }

  return (
    <a href={form === 'page' ? hash : `${site ?? ''}${hash}`} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

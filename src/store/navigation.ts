import { inOrder, type Action, type View } from './state.js';

/** Changes the screen, and keeps what was entered on every screen. */
export function goTo(view: View, subject: string | null = null): Action {
  return ({ query, roll }) => ({
    place: { view, subject },
    cursor: 0,
    faults: [],
    query: view === 'ask' ? query : '',
    roll: { ...roll, selected: null, refused: null },
  });
}

export function ask(query: string): Action {
  return inOrder(goTo('ask'), () => ({ query }));
}

export function seek(cursor: number): Action {
  return () => ({ cursor });
}

export const dismissFaults: Action = () => ({ faults: [] });

import { type Action, inOrder, NO_QUERY, type View } from './state.js';

/** Changes the screen, and keeps what was entered on every screen. */
export function goTo(view: View, subject: string | null = null): Action {
  return ({ roll }) => ({
    place: { view, subject },
    cursor: 0,
    faults: [],
    ...(view !== 'ask' && NO_QUERY),
    roll: { ...roll, selected: null, refused: null },
  });
}

export function ask(query: string): Action {
  return inOrder(goTo('ask'), () => ({ ...NO_QUERY, query }));
}

export function pickReading(index: number): Action {
  return () => ({ reading: { index, isSwapped: false } });
}

export const swapSides: Action = ({ reading }) => ({
  reading: { ...reading, isSwapped: !reading.isSwapped },
});

export function seek(cursor: number): Action {
  return () => ({ cursor });
}

export const dismissFaults: Action = () => ({ faults: [] });

import { type Action, inOrder, NO_QUERY, type View } from './state.js';
import { rulesOfTable } from './table/selectors.js';
import { HANDS_OFF } from './table/state.js';

/** Changes the screen, and keeps what was entered on every screen. */
export function goTo(view: View, subject: string | null = null): Action {
  return (state) => ({
    place: { view, subject },
    cursor: 0,
    autoplay: false,
    tool: null,
    faults: [],
    ...(view !== 'ask' && NO_QUERY),
    ...(view === 'battle' && rulesOfTable(state)),
    ...HANDS_OFF,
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

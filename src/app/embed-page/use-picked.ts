import { useState } from 'react';
import * as v from 'valibot';
import { BOX_IDS } from '../../rules/edition.js';
import { useHost } from '../../screens/context.js';
import { THEMES } from '../../screens/Tutor.js';
import { fieldsIn, keyOf } from '../../store/saved/format.js';
import { both, parse } from '../../store/saved/schemas.js';
import { LANGUAGES } from '../../text/language.js';
import { historyShelf } from '../address-bar.js';
import { firstPick, KINDS, type Picked } from './pick.js';
import { FORMATS } from './snippet.js';

const KEY = keyOf('embed-form');

const [typed, sides] = [v.string(), both(v.string())];

const form = v.object({
  kind: v.picklist(KINDS),
  rule: typed,
  lesson: typed,
  dice: sides,
  rollArmies: sides,
  changes: typed,
  armies: sides,
  stopAt: typed,
  box: v.nullable(v.picklist(BOX_IDS)),
  language: v.optional(v.nullable(v.picklist(LANGUAGES)), null),
  theme: v.picklist(THEMES),
  format: v.picklist(FORMATS),
  isBoardOnly: v.boolean(),
  waitsForTap: v.boolean(),
  hasOwnHeading: v.boolean(),
});

/** The embed page's form. It survives a reload, but resets when opened for another subject. */
export function usePicked() {
  const { store } = useHost();
  const [first] = useState(() => firstPick(store.getState()));
  const from = JSON.stringify(first);
  const [picked, setPicked] = useState<Picked>(() => {
    const kept = fieldsIn(historyShelf.read(KEY));
    return (kept.from === from && parse(form, kept.picked)) || first;
  });

  function change(fields: Partial<Picked>) {
    const next = { ...picked, ...fields };
    historyShelf.write(KEY, JSON.stringify({ from, picked: next }));
    setPicked(next);
  }

  return [picked, change] as const;
}

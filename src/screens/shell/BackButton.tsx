import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { addressOf, returnTo } from '../../store/open.js';
import { shellText } from '../../text/shell.js';
import { useAct, useHost, useTutor } from '../context.js';

/** A compact widget has no tabs and no history, so it offers its own way back from a link. */
export function BackButton() {
  const act = useAct();
  const place = useTutor((state) => state.place);
  const { store } = useHost();
  const [home] = useState(() => addressOf(store.getState()));
  const [first] = useState(place);
  // A roll's panels and a battle's logged rolls close themselves.
  const isAway =
    place.view !== first.view ||
    (['rules', 'learn'].includes(place.view) && place.subject !== first.subject);
  if (!isAway) return null;

  return (
    <div>
      <Button onClick={() => act(returnTo(home))}>
        <Icon name="previous" />
        <span>{shellText.back}</span>
      </Button>
    </div>
  );
}

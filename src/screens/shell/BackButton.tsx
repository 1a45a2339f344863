import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { goTo } from '../../store/navigation.js';
import { shellText } from '../../text/shell.js';
import { useAct, useTutor } from '../context.js';

/** A compact widget has no tabs and no history, so it offers its own way back from a link. */
export function BackButton() {
  const act = useAct();
  const place = useTutor((state) => state.place);
  const [home] = useState(place);
  const isAway =
    place.view !== home.view || (place.view === 'rules' && place.subject !== home.subject);
  if (!isAway) return null;

  return (
    <div>
      <Button onClick={() => act(goTo(home.view, home.subject))}>
        <Icon name="previous" />
        <span>{shellText.back}</span>
      </Button>
    </div>
  );
}

import { useState } from 'react';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { showPage } from '../../store/navigation.js';
import { useAct, useTutor } from '../context.js';

/** A compact widget has no tabs and no history, so it offers its own way back from a link. */
export function BackButton() {
  const { shellText } = useWords();
  const act = useAct();
  const page = useTutor((state) => state.page);
  const [left, setLeft] = useState(page);
  // Panels and logged rolls have their own Close buttons, so they need no Back.
  const isAway =
    page.view !== left.view ||
    (['rules', 'learn'].includes(page.view) && page.subject !== left.subject);
  if (!isAway) {
    if (page !== left) setLeft(page);
    return null;
  }

  return (
    <div>
      <Button onClick={() => act(showPage(left))}>
        <Icon name="previous" />
        <span>{shellText.back}</span>
      </Button>
    </div>
  );
}

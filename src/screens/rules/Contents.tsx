import { Button } from '../../components/Button.js';
import { TOPIC_NAMES, rulesText as text } from '../../text/rules-page.js';
import { bringIntoView } from '../shared/bring-into-view.js';

const HEADINGS = [text.example, text.reference, text.mistakes, ...Object.values(TOPIC_NAMES)];

/** Buttons and not anchors, because the address's fragment names the screen. */
export function Contents() {
  function jumpTo(name: string) {
    const heading = [...document.querySelectorAll('h3')].find((it) => it.textContent === name);
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    bringIntoView(heading, 'page', 'start');
  }

  return (
    <nav className="contents" aria-label={text.contents}>
      {HEADINGS.map((name) => (
        <Button key={name} onClick={() => jumpTo(name)}>
          {name}
        </Button>
      ))}
    </nav>
  );
}

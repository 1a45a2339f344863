import { useRef, useState } from 'react';
import { useWords } from '../../components/parts.js';
import { moveFocus } from '../../components/focus.js';
import { Icon } from '../../components/Icon.js';
import { useBox, useTutor } from '../context.js';
import { late } from '../late.js';
import './BoxPicker.css';

const BoxMenu = late(async () => (await import('./BoxList.js')).BoxMenu);

/** Names the box in force, and opens the list of boxes. */
export function BoxPicker() {
  const { boxText: text } = useWords();
  const box = useBox();
  const name = useTutor(({ game, chosen }) => {
    if (box !== game.rules.box) return text.pageNamed(box);
    if (box !== chosen.box) return text.gameNamed(box);
    return box && text.named(box);
  });
  const [isOpen, setOpen] = useState(false);
  const pill = useRef<HTMLButtonElement>(null);

  function close() {
    setOpen(false);
    moveFocus(pill.current);
  }

  return (
    <div
      className="box-picker"
      role="presentation"
      // Safari does not focus a tapped button. This takes the focus, so a tap elsewhere blurs it.
      tabIndex={-1}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || setOpen(false)
      }
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isOpen) return;
        event.stopPropagation();
        close();
      }}
    >
      <button
        ref={pill}
        type="button"
        aria-label={name ?? undefined}
        aria-expanded={isOpen}
        onPointerEnter={BoxMenu.preload}
        onClick={() => setOpen(!isOpen)}
      >
        <span>{name ? text.short(box) : text.control}</span>
        <Icon name="next" />
      </button>
      {isOpen && (
        <div className="box-menu stack">
          <BoxMenu onChosen={close} />
        </div>
      )}
    </div>
  );
}

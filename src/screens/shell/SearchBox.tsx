import { type FocusEvent, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { requestPart, useLoaders, useWords } from '../../components/parts.js';
import { ask, showPage } from '../../store/navigation.js';
import { HOME, type Page } from '../../store/page.js';
import { useAct, useTutor } from '../context.js';
import { late } from '../late.js';
import { SearchField } from '../shared/SearchField.js';
import './SearchBox.css';

const CommonDisputes = late(
  async () => (await import('../ask/CommonDisputes.js')).CommonDisputes,
  () => <span />,
);

export function SearchBox() {
  const { shellText: text } = useWords();
  const loaders = useLoaders();
  const act = useAct();
  const page = useTutor((state) => state.page);
  const origin = useRef(HOME);
  const [focusedAt, setFocusedAt] = useState<Page | null>(null);
  const suggests = focusedAt === page && page.view !== 'ask';

  const isOpen = suggests || page.view === 'ask';

  function type(typed: string) {
    if (page.view !== 'ask') origin.current = page;
    act(ask(typed));
  }

  function leave() {
    setFocusedAt(null);
    if (page.view === 'ask') act(showPage(origin.current));
  }

  function closeSuggestions(event: FocusEvent) {
    if (!event.currentTarget.contains(event.relatedTarget)) setFocusedAt(null);
  }

  return (
    <div
      className="search"
      data-open={isOpen}
      data-is-home={page.view === 'home'}
      onBlur={closeSuggestions}
    >
      <Icon name="search" />
      <SearchField
        enterKeyHint="search"
        onChange={(event) => type(event.target.value)}
        onFocus={() => {
          setFocusedAt(page);
          // Preload the search while the question is typed. A failure is handled when it is used.
          void requestPart(loaders.search);
        }}
        onClick={() => setFocusedAt(page)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') leave();
          // The answer is already showing: Enter only puts a phone's keyboard away.
          if (event.key === 'Enter' && matchMedia('(pointer: coarse)').matches) {
            event.currentTarget.blur();
          }
        }}
      />
      {isOpen && (
        <Button look="bare" aria-label={text.closeSearch} onClick={leave}>
          <Icon name="cross" />
        </Button>
      )}
      {suggests && (
        // Safari gives a tapped link no focus, so the box must keep it until the tap lands.
        <div
          className="search-suggestions"
          role="presentation"
          onMouseDown={(event) => event.preventDefault()}
        >
          <CommonDisputes />
        </div>
      )}
    </div>
  );
}

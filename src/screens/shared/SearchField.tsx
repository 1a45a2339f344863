import type { ComponentProps } from 'react';
import { useWords } from '../../components/parts.js';
import { useTutor } from '../context.js';

export function SearchField(props: ComponentProps<'input'>) {
  const { shellText: text } = useWords();
  const query = useTutor((state) => state.page.query);
  return (
    <input
      type="search"
      className="field"
      aria-label={text.search}
      placeholder={text.searchHint}
      autoComplete="off"
      autoCapitalize="off"
      value={query}
      {...props}
    />
  );
}

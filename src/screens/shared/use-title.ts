import { useEffect } from 'react';
import { shellText } from '../../text/shell.js';
import { useHost } from '../context.js';

/** Names the page after the screen. In a widget the title is the host's, and stays. */
export function useTitle(screen: string) {
  const { form } = useHost();
  useEffect(() => {
    if (form === 'page') document.title = shellText.title(screen);
  }, [form, screen]);
}

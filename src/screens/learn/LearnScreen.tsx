import { VIEW_NAMES } from '../../text/shell.js';

export function LearnScreen() {
  return <h2>{VIEW_NAMES.learn}</h2>;
}

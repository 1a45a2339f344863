import { useWords } from '../../components/parts.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { late } from '../late.js';
import { Link } from './Link.js';
import './Citation.css';

/** Loaded late, so that a verdict need not wait for the large rulebook. */
const Pages = late(
  async () => (await import('../rules/Pages.js')).Pages,
  () => <ReadRuling />,
);

function ReadRuling() {
  const { shellText } = useWords();
  return <span>{shellText.readRuling}</span>;
}

export function Citation({ ruling }: { readonly ruling: RulingId }) {
  return (
    <Link className="citation" to={{ view: 'rules', subject: ruling }}>
      <Pages id={ruling} />
    </Link>
  );
}

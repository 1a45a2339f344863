import { Notice } from '../../components/Notice.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { entryAfter, resolveEntry, violationsIn } from '../../store/roll/selectors.js';
import { rollText as text } from '../../text/roll.js';
import { aftermathOf, reasonFor } from '../../text/verdict.js';
import { topCallout } from '../../tutor/misconception.js';
import { useTutor, useVariant } from '../context.js';
import { CommonMistake } from '../shared/Misconception.js';
import { Violations } from '../shared/Violations.js';
/** The one thing most worth saying about the roll in hand. */
export function RollNote({ roll }: { readonly roll: ResolvedRoll | null }) {
  const { entry, selected, refused } = useTutor((state) => state.roll);
  const variant = useVariant();
  const violations = violationsIn(entry, variant);
  const callout = roll && topCallout(roll);

  function note() {
    if (selected) return <p className="hint">{text.changing}</p>;
    if (refused) {
      const open = entry.isSettled ? entryAfter(entry, variant) : entry;
      const thrown = { ...open.thrown, [refused]: [...open.thrown[refused], 1] };
      return (
        <Violations
          violations={violationsIn({ ...open, thrown }, variant)}
          lead={text.refused}
          isBrief
        />
      );
    }
    if (violations.length > 0) return <Violations violations={violations} isBrief />;
    // What to do with the armies matters more than any mistake that nobody has made yet.
    if (roll?.armiesLeft.defender === 0) {
      return (
        <Notice tone="good">
          <p>{`${aftermathOf(roll)} ${text.countAgain}`}</p>
        </Notice>
      );
    }
    if (callout) return <CommonMistake id={callout} variant={variant} isCited={false} />;
    if (roll) {
      return (
        <p className="hint">{[reasonFor(roll), aftermathOf(roll)].filter(Boolean).join(' ')}</p>
      );
    }
    return <p className="hint">{resolveEntry(entry, variant).ok ? text.fewer : text.howTo}</p>;
  }

  return <div className="roll-note">{note()}</div>;
}

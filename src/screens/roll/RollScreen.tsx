import { useMemo } from 'react';
import { addStyles } from '../../components/styles.js';
import { ROLES } from '../../rulebook/wording.js';
import { EXAMPLE_NAMES } from '../../rulebook/worked-example.js';
import { VARIANTS } from '../../rules/variant.js';
import { setPlayback } from '../../store/roll-actions.js';
import { resolveEntry } from '../../store/roll-entry.js';
import { rollText } from '../../text/roll.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { walkthroughText } from '../../text/walkthrough.js';
import { useAct, useHost, useTitle, useTutor, useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
import { Steps } from '../shared/Steps.js';
import { useArrowKeys } from '../shared/use-arrow-keys.js';
import { useWalkthrough } from '../shared/use-walkthrough.js';
import { Violations } from '../shared/Violations.js';
import { NextRollOffer } from './NextRollOffer.js';
import { Pads } from './Pads.js';
import { RollBoard } from './RollBoard.js';
import { RollTools } from './RollTools.js';
import css from './RollScreen.css?inline';

addStyles(css);

export function RollScreen() {
  const { canBrowse, keys, bringIntoView } = useHost();
  const act = useAct();
  const { thrown, armies, changes, isExample, playback } = useTutor((state) => state.roll);
  const variant = useTutor((state) => state.variant);
  const result = useMemo(
    () => resolveEntry({ thrown, armies, changes }, variant),
    [thrown, armies, changes, variant],
  );
  const walkthrough = useWalkthrough(result.ok ? result : null, playback, (next) =>
    act(setPlayback(next)),
  );
  const area = useArrowKeys(walkthrough, keys);
  const headline = rollText.headline(VARIANTS[useVariant()]);
  useTitle(VIEW_NAMES.roll);

  // On a phone, the dice thrown or the call-outs to come can be out of view.
  const reveal = (part: string) => bringIntoView?.(area.current?.querySelector(part) ?? null);

  function play() {
    walkthrough.play();
    reveal('.steps');
  }

  return (
    <div ref={area} className="roll">
      <div className="roll-table">
        <p className="roll-intro">
          {rollText.intro} <b>{headline}</b>
        </p>
        <Pads />
        <RollBoard result={result} frame={walkthrough.frame} />
        <NextRollOffer />
        {!result.ok && (
          <Violations violations={result.violations.filter(({ code }) => code !== 'no-dice')} />
        )}
      </div>

      <div className="roll-steps stack">
        <h2>{walkthroughText.heading}</h2>
        <Steps walkthrough={{ ...walkthrough, play }} names={isExample ? EXAMPLE_NAMES : ROLES} />
        {isExample && canBrowse && (
          <Link className="button link" to={{ view: 'learn' }}>
            {rollText.newToRisk}
          </Link>
        )}
      </div>
      <RollTools result={result} onRolled={() => reveal('.board')} />
    </div>
  );
}

import { useState } from 'react';
import { ArmyFields } from '../../components/ArmyFields.js';
import { Button } from '../../components/Button.js';
import { DiceCounts } from '../../components/DiceCounts.js';
import { diceAnnounced } from '../../rules/armies.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { countsOf, type BySide } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { goTo } from '../../store/navigation.js';
import {
  changeDie,
  rollForMe,
  setArmies,
  startNewTurn,
  undoChange,
} from '../../store/roll/actions.js';
import {
  entryAfter,
  hasDice,
  holdsArmies,
  optionsUsed,
  slotsOf,
  violationsIn,
} from '../../store/roll/selectors.js';
import { inOrder } from '../../store/state.js';
import { expertText } from '../../text/expert.js';
import { rollText as text } from '../../text/roll.js';
import { summaryOf } from '../../text/verdict.js';
import { useAct, useHost, useTutor, useVariant } from '../context.js';
import { ChangeNote } from '../shared/ChangeNote.js';
import { EmbedLink } from '../shared/EmbedLink.js';
import { ExpertOptions } from '../shared/ExpertOptions.js';
import { Link } from '../shared/Link.js';
import { OneRollOdds } from '../shared/OneRollOdds.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
/** Everything that can be done with a roll besides entering it. */
export function More({ roll }: { readonly roll: ResolvedRoll | null }) {
  const act = useAct();
  const entry = useTutor((state) => state.roll.entry);
  const variant = useVariant();
  const isHeld = holdsArmies(entry, variant);
  const next = entryAfter(entry, variant);
  const violations = violationsIn(isHeld ? next : entry, variant);

  return (
    <>
      <div className="row fill">
        {roll && (
          <Link className="button" to={{ view: 'roll', subject: 'dispute' }}>
            {text.disagree}
          </Link>
        )}
        {hasDice(entry) && (
          <Share summary={roll ? summaryOf(roll) : text.isItLegal} subject={{ view: 'roll' }} />
        )}
      </div>

      <h4>{isHeld ? text.armiesNext : text.armiesBefore}</h4>
      <ArmyFields
        armies={isHeld ? next.armies : entry.armies}
        violations={violations}
        onChange={(side, typed) => act(setArmies(side, typed))}
      />
      <Violations violations={violations} />

      <h4>{text.noDice}</h4>
      <RollForMe most={slotsOf(next, variant)} />

      <h4>{text.odds}</h4>
      <OneRollOdds
        dice={roll ? countsOf(roll.faces) : VARIANTS[variant].mostDice}
        variant={variant}
      />

      <h4>{text.expert}</h4>
      <ExpertOptions
        faces={roll?.faces ?? null}
        used={optionsUsed(entry)}
        onChange={(change) => act(changeDie(change))}
      />
      {roll && (
        <ChangeNote thrown={entry.thrown.attacker} after={roll} onUndo={() => act(undoChange)} />
      )}
      {entry.commanderUsed && (
        <Button onClick={() => act(startNewTurn)}>{expertText.newTurn}</Button>
      )}
      <VariantNote variant={variant} />
      <EmbedLink />
    </>
  );
}

function RollForMe({ most }: { readonly most: BySide<number> }) {
  const { random } = useHost();
  const act = useAct();
  const [wishes, setWishes] = useState<BySide<number | null>>({ attacker: null, defender: null });
  return (
    <>
      <DiceCounts
        most={most}
        counts={diceAnnounced(wishes, most)}
        onChoose={(side, count) => setWishes({ ...wishes, [side]: count })}
      />
      <Button
        unavailable={most.attacker === 0}
        onClick={() => act(inOrder(goTo('roll'), rollForMe(wishes, random)))}
      >
        {text.rollForMe}
      </Button>
    </>
  );
}

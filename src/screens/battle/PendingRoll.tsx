import { Board } from '../../components/Board.js';
import { Verdict } from '../../components/Verdict.js';
import type { LegalBattle } from '../../rules/check.js';
import { bySide } from '../../rules/side.js';
import { diceForRound } from '../../store/battle-selectors.js';
import { battleText as text } from '../../text/battle.js';
import { pictureAsThrown } from '../../tutor/picture.js';
import { useTutor } from '../context.js';

/** The roll being tapped in, with a blank for each die still to come. */
export function PendingRoll({
  ahead,
  number,
}: {
  readonly ahead: LegalBattle;
  readonly number: number;
}) {
  const battle = useTutor((state) => state.battle);
  const dice = diceForRound(ahead, battle);
  const faces = bySide((side) =>
    Array.from({ length: dice[side] }, (_, at) => battle.entered[side][at] ?? null),
  );

  return (
    <Board
      picture={pictureAsThrown(faces)}
      armies={ahead.armies}
      banner={<Verdict verdict={null} prompt={text.entering(number)} covers={text.fewerDice} />}
    />
  );
}

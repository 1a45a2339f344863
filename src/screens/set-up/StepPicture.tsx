import type { ReactNode } from 'react';
import { CardFace } from '../../components/CardFace.js';
import { DieFace } from '../../components/DieFace.js';
import { Piece } from '../../components/Piece.js';
import { MapPicture } from '../../components/MapPicture.js';
import { Picture } from '../../components/Picture.js';
import { Troops } from '../../components/Troops.js';
import type { SetUpStep, SetUpAnswers } from '../../rulebook/set-up-steps.js';
import { countTo } from '../../rules/armies.js';
import { rulesOf } from '../../rules/box.js';
import { useRuleWords } from '../../components/parts.js';

const ROLLED = [3, 6, 2, 4, 1, 5] as const;

const PICTURES: Readonly<Record<SetUpStep, (table: SetUpAnswers) => ReactNode>> = {
  armies: (table) => <Armies {...table} />,
  roll: (table) => <Dice {...table} />,
  'roll-again': (table) => <Dice {...table} />,
  missions: ({ box }) => (
    <span className="fan">
      {countTo(Math.max(3, rulesOf(box).missionsEach)).map((place) => (
        <CardFace key={place} card={null} />
      ))}
    </span>
  ),
  claim: () => (
    <MapPicture held={{ Peru: [1, 1], Venezuela: [2, 1], Brazil: [3, 1] }} placing="Brazil" />
  ),
  deal: () => (
    <>
      <MapPicture held={shareOut(1, 1)} placing="Peru" />
      <span className="set-up-dealt">
        <CardFace card="infantry" />
      </span>
    </>
  ),
  place: () => <MapPicture held={shareOut(4, 2)} placing="Peru" />,
  deck: () => (
    <span className="set-up-deck">
      {countTo(4).map((place) => (
        <CardFace key={place} card={null} />
      ))}
    </span>
  ),
  track: () => (
    <span className="set-up-track">
      <Piece name="horse" />
      <b>4</b>
      <b>6</b>
      <b>…</b>
    </span>
  ),
  play: () => <Piece name="flag" />,
};

export function StepPicture({
  step,
  table,
}: {
  readonly step: SetUpStep;
  readonly table: SetUpAnswers;
}) {
  return (
    <div className="board set-up-board">
      <Picture key={step}>{PICTURES[step](table)}</Picture>
    </div>
  );
}

function Armies({ box, players }: SetUpAnswers) {
  const { setUpText: text } = useRuleWords();
  const { startingArmies, pieces } = rulesOf(box);
  const count = startingArmies[players] ?? 0;
  return (
    <>
      <b className="set-up-count">{count}</b>
      <b>{text.armiesEach(players)}</b>
      <span className="set-up-ranks">
        {countTo(count).map((place) =>
          'flag' in pieces ? (
            <Piece key={place} name="tank" />
          ) : (
            <Troops key={place} side="attacker" armies={1} lost={0} />
          ),
        )}
      </span>
    </>
  );
}

function Dice({ players }: SetUpAnswers) {
  const { setUpText: text } = useRuleWords();
  return (
    <span className="set-up-dice">
      {ROLLED.slice(0, players).map((face) => (
        <span key={face} data-is-highest={face === 6}>
          <DieFace side="attacker" face={face} />
          {face === 6 && <b>{text.highest}</b>}
        </span>
      ))}
    </span>
  );
}

function shareOut(most: number, some: number) {
  return {
    'Central America': [3, 1],
    Venezuela: [2, some],
    Peru: [1, most],
    Brazil: [3, some],
    Argentina: [1, 1],
    'North Africa': [2, 1],
  } as const;
}

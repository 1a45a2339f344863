import type { ReactNode } from 'react';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { totalLosses, replay } from '../../rules/battle.js';
import { isFace } from '../../rules/die.js';
import { optionsFor } from '../../rules/expert.js';
import { SIDES } from '../../rules/side.js';
import { isVariantId } from '../../rules/variant.js';
import type { Action, TutorState } from '../../store/state.js';
import { countedNextBattle, join } from '../../store/table/battle.js';
import { playCard, playCommander, removeDie, ruleAgain } from '../../store/table/dice.js';
import { diceOf, entryAfter, hasDice, optionsUsed, violationsIn } from '../../store/table/entry.js';
import {
  isAtLimit,
  moveInOf,
  rollsOf,
  tableInView,
  waitsToJoin,
} from '../../store/table/selectors.js';
import { HANDS_OFF, type Selected } from '../../store/table/state.js';
import { expertText, OPTION_TEXT } from '../../text/expert.js';
import { noteText as text, tableText } from '../../text/table.js';
import { moveInRule, reasonFor } from '../../text/verdict.js';
import { explain, limitIn } from '../../text/violations.js';
import { topCallout } from '../../tutor/misconception.js';
import { worthExplaining } from '../../tutor/violation-ruling.js';
import { useAct, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { CommonMistake } from '../shared/Misconception.js';
import { Violations } from '../shared/Violations.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import { useBattle } from './use-battle.js';

/** The one thing most worth saying. It has a place of fixed height, and a long one grows over the board. */
export function Note() {
  const { roll } = useBattle();
  const refused = useTutor((state) => state.refused);
  const selected = useTutor((state) => state.selected);
  const isAsking = useTutor(waitsToJoin);

  function note() {
    if (refused && !isAsking) return <Refusal {...refused} />;
    if (selected) return <DieChoices {...selected} />;
    if (isAsking) {
      return (
        <Says words={text.whoseTurn} tone="note">
          <Choice action={join('this')}>{text.join.this}</Choice>
          <Choice action={join('new')}>{text.join.new}</Choice>
        </Says>
      );
    }
    return roll ? <AfterRoll /> : <BeforeRoll />;
  }

  return (
    <div className="table-note">
      <div>{note()}</div>
    </div>
  );
}

function BeforeRoll() {
  const { battle, entry, variant, plan } = useBattle();
  const ended = useTutor((state) => tableInView(state).past.at(-1)?.ended);
  const broken = violationsIn(entry, variant);
  const violations = broken.length === 0 && plan?.ok === false ? plan.violations : broken;
  const last = battle.rolls.at(-1);

  if (violations.length > 0) return <Violations violations={violations} isBrief />;
  if (SIDES.every((side) => entry.thrown[side].length > 0)) return <Says words={text.fewer} />;
  if (plan?.ok && isAtLimit(plan) && !hasDice(entry)) {
    return <Says words={text.limitReached(plan.armies.attacker, plan.stopAt)} tone="note" />;
  }
  if (ended) return <Says lead={text.newTurn} words={text.howTo} />;
  if (entry.armies.attacker !== '' && entry.armies.defender === '' && !last) {
    return <Says words={text.countDefender} />;
  }
  if (last) return <Says words={text.last(replay(last).losses)} />;
  return (
    <p className="hint">
      <span>{text.howTo}</span>
      <span className="for-keyboards">{text.typing}</span>
    </p>
  );
}

function AfterRoll() {
  const { battle, entry, variant, roll, outcome, plan } = useBattle();
  if (!roll) return null;
  const miscounts = outcome ? [] : violationsIn(entryAfter(entry, variant), variant);
  const callout = topCallout(roll);
  const rolledOut = entry.rolledOut > 0 && rollsOf(battle, variant).slice(-entry.rolledOut - 1);
  const totals = rolledOut ? text.rolledOut(rolledOut.length, totalLosses(rolledOut)) : '';
  const isRecounted = SIDES.some((side) => entry.recount[side] !== null);

  if (miscounts.length > 0) return <Violations violations={miscounts} isBrief />;
  if (roll.variant !== variant && isVariantId(variant)) {
    return (
      <Says words={text.settledBy(roll.variant)} tone="note">
        <Choice action={ruleAgain}>{text.ruleBy(variant)}</Choice>
      </Says>
    );
  }
  if (roll.armiesLeft.defender === 0 && outcome !== 'captured' && !entry.isGiven) {
    return (
      <Says words={text.recounted} tone="note">
        <Choice action={countedNextBattle}>{text.itFell}</Choice>
      </Says>
    );
  }

  function words() {
    if (outcome === 'captured') {
      const range = moveInOf(entry, variant);
      return (
        <Says
          lead={text.captured}
          words={
            totals ||
            (range && range.most >= range.least ? moveInRule(range.least, range.most) : '')
          }
          tone="good"
        />
      );
    }
    if (outcome) return <Says lead={text.repelled} words={totals} tone="note" />;
    if (plan?.ok && isAtLimit(plan)) {
      return (
        <Says
          words={`${text.limitReached(plan.armies.attacker, plan.stopAt)} ${totals}`}
          tone="note"
        />
      );
    }
    if (roll?.changed?.length) {
      return <Says words={roll.changed.map(expertText.change).join(' ')} />;
    }
    if (isRecounted) return <Says words={text.countsAreNow} />;
    if (callout && roll) {
      return <CommonMistake id={callout} variant={roll.variant} isCited={false} />;
    }
    return <Says words={roll ? reasonFor(roll) : ''} />;
  }

  return (
    <>
      {words()}
      <Link
        className="button link"
        to={{ view: 'battle', subject: 'why' }}
        onPointerEnter={LateWalkthrough.preload}
      >
        {tableText.why}
      </Link>
    </>
  );
}

/** Why a key changed nothing, with the limit that it passed. */
function Refusal({ side, face }: NonNullable<TutorState['refused']>) {
  const { battle, entry, variant, outcome } = useBattle();
  const selected = useTutor((state) => state.selected);

  function why() {
    if (!isFace(face)) return text.notAFace;
    if (selected) return text.otherSide(selected.side);
    const thrown = { ...entry.thrown, [side]: [...entry.thrown[side], face] };
    const [broken] = worthExplaining(violationsIn({ ...entry, thrown }, variant));
    const chosen = battle.dice[side];
    if (!entry.isSettled) return broken ? explain(broken) : text.chose(side, chosen ?? 0);
    const wayOn = outcome && !entry.isGiven ? text.wayOn[outcome] : text.forNewRoll;
    return `${broken ? limitIn(broken) : text.isSettled} ${wayOn}`;
  }

  return <Says lead={text.refused(face)} words={why()} tone="bad" />;
}

/** What can be done with the selected die, the expert options that are on included. */
function DieChoices({ side, index, isRerolled }: Selected) {
  const { entry } = useBattle();
  const options = useTutor((state) => state.options);
  const offered = optionsFor(side, diceOf(entry)[side][index], {
    options,
    used: optionsUsed(entry),
  });
  const cancel = <Choice action={() => HANDS_OFF}>{text.cancel}</Choice>;
  if (isRerolled) return <Says words={expertText.newFace}>{cancel}</Says>;
  const never = side === 'defender' && options.length > 0 ? ` ${expertText.defenderNever}` : '';
  return (
    <Says words={offered.length > 1 ? '' : text.changing + never}>
      {offered.map((option) => (
        <Choice
          key={option}
          isPrimary
          action={{ commander: playCommander, 'card-reroll': playCard }[option]}
        >
          {OPTION_TEXT[option].use}
        </Choice>
      ))}
      <Choice action={removeDie}>{text.remove}</Choice>
      {offered.length === 0 && cancel}
    </Says>
  );
}

interface SaysProps {
  readonly lead?: string;
  readonly words: string;
  /** Without one it is a quiet hint, and is not read out. */
  readonly tone?: 'note' | 'bad' | 'good';
  readonly children?: ReactNode;
}

function Says({ lead, words, tone, children }: SaysProps) {
  const said = (
    <p className={tone ? undefined : 'hint'}>
      {lead && <b>{`${lead} `}</b>}
      <span>{words}</span>
    </p>
  );
  return (
    <>
      {tone ? (
        <Notice tone={tone} urgent>
          {said}
        </Notice>
      ) : (
        said
      )}
      {children}
    </>
  );
}

function Choice({
  action,
  isPrimary,
  children,
}: {
  readonly action: Action;
  readonly isPrimary?: boolean;
  readonly children: string;
}) {
  const act = useAct();
  return (
    <Button look={isPrimary ? 'primary' : 'plain'} onClick={() => act(action)}>
      {children}
    </Button>
  );
}

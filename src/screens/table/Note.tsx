import type { ReactNode } from 'react';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { totalLosses, replay } from '../../rules/battle.js';
import { isFace } from '../../rules/die.js';
import { optionsFor } from '../../rules/expert.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES } from '../../rules/side.js';
import { captureTypedOver, keepCapture, mainJob, setPlan } from '../../store/game/battle.js';
import { playCard, playCommander, removeDie } from '../../store/game/change-die.js';
import { ruleAgain } from '../../store/game/dice.js';
import { NO_DICE } from '../../store/game/game.js';
import {
  armiesBeforeRoll,
  facesOf,
  hasBattle,
  hasBothSides,
  hasDice,
  isCounted,
  mayBeTwoRolls,
  moveInRangeOf,
  optionsUsed,
  rollsOf,
  violationsIn,
  waitsAtLimit,
} from '../../store/game/table.js';
import { goTo } from '../../store/navigation.js';
import { adoptRules } from '../../store/preview.js';
import { type Action, NOTHING_PENDING, type Selected, type TutorState } from '../../store/state.js';
import { topCallout } from '../../tutor/misconception.js';
import { worthExplaining } from '../../tutor/violation-ruling.js';
import { useAct, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { CommonMistake } from '../shared/Misconception.js';
import { useUndone } from '../shared/Undo.js';
import { Violations } from '../shared/Violations.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import { useBattle } from './use-battle.js';

/** The one most important message above the keys. Its height is fixed: long text covers the board. */
export function Note() {
  const { game, roll } = useBattle();
  const refused = useTutor((state) => state.refused);
  const selected = useTutor((state) => state.selected);
  const undone = useUndone();

  function note() {
    if (refused) return <Refusal {...refused} />;
    if (selected) return <DieChoices {...selected} />;
    if (undone) {
      return (
        <Says words={undone} tone="note">
          {waitsAtLimit(game) ? <FightOn /> : roll && <ShowWhy />}
        </Says>
      );
    }
    return roll ? <AfterRoll roll={roll} /> : <BeforeRoll />;
  }

  return (
    <div className="table-note">
      <div>{note()}</div>
    </div>
  );
}

function BeforeRoll() {
  const { noteText: text, previewText } = useWords();
  const { game, battle, dice, plan, slots } = useBattle();
  const isNewTurn = useTutor((state) => state.latest?.move === 'next-turn');
  const isBesideOwn = useTutor((state) => state.page.preview !== null && state.game.hasBegun);
  const broken = violationsIn(game);
  const violations = broken.length === 0 && plan?.ok === false ? plan.violations : broken;
  const last = battle.rolls.at(-1);

  if (violations.length > 0) return <Violations violations={violations} isBrief />;
  if (hasBothSides(dice)) {
    return mayBeTwoRolls(dice) ? (
      <Says words={text.twoRolls} tone="note" />
    ) : (
      <Says words={text.fewer} />
    );
  }
  if (waitsAtLimit(game)) return <AtLimit />;
  if (isBesideOwn && !hasDice(dice)) {
    return hasBattle(game) ? (
      <Says words={previewText.notYours}>
        <Choice action={goTo('battle', 'use')}>{previewText.use}</Choice>
      </Says>
    ) : (
      <Says words={previewText.notYourRules}>
        <Choice action={adoptRules}>{previewText.useRules}</Choice>
      </Says>
    );
  }
  // Players who used the set-up may be new to the game, so tell them to count their armies first.
  if (game.way && !last && !isCounted(battle.armies)) {
    return <Says words={text.countFirst} tone="note" />;
  }
  if (isNewTurn) return <Says lead={text.newTurn} words={text.howTo} />;
  if (battle.armies.attacker !== '' && battle.armies.defender === '' && !last) {
    return <Says words={text.countDefender} />;
  }
  if (last) return <Says words={text.last(replay(last).losses)} />;
  if (plan) return <Says words={text.howMany(slots)} />;
  return (
    <p className="hint">
      <span>{text.howTo}</span>
      <span className="for-keyboards">{text.typing}</span>
    </p>
  );
}

function AfterRoll({ roll }: { readonly roll: ResolvedRoll }) {
  const { expertText, moveInRule, noteText: text, reasonFor } = useWords();
  const { game, battle, dice, outcome } = useBattle();
  const { variant } = game.rules;
  const isRecounted = useTutor((state) => state.latest?.move === 'armies');
  const mayHaveFallen = useTutor((state) => captureTypedOver(state) !== null);
  const notCounts = outcome ? [] : violationsIn({ ...game, dice: NO_DICE });
  const tooFew = SIDES.find((side) => battle.armies[side].trim() && roll.armies[side] === null);
  const rolledOut = dice.rolledOut > 0 && rollsOf(game).slice(-dice.rolledOut - 1);
  const totals = rolledOut ? text.rolledOut(rolledOut.length, totalLosses(rolledOut)) : '';

  if (notCounts.length > 0) return <Violations violations={notCounts} isBrief />;
  if (mayHaveFallen) {
    return (
      <Says words={text.recounted} tone="note">
        <Choice action={keepCapture}>{text.itFell}</Choice>
      </Says>
    );
  }
  if (tooFew) return <Says words={text.miscounted(tooFew, dice[tooFew].length)} tone="bad" />;
  if (roll.variant !== variant) {
    return (
      <Says words={text.settledBy(roll.variant)} tone="note">
        <Choice action={ruleAgain}>{text.ruleBy(variant)}</Choice>
      </Says>
    );
  }
  if (waitsAtLimit(game)) return <AtLimit totals={totals} />;

  function words() {
    if (outcome === 'captured') {
      const range = moveInRangeOf(game);
      const rule = range && range.most >= range.least ? moveInRule(range.least, range.most) : '';
      return <Says lead={text.captured} words={totals || rule} tone="good" />;
    }
    if (outcome) return <Says lead={text.repelled} words={totals} tone="note" />;
    if (roll.changed?.length) return <Says words={roll.changed.map(expertText.change).join(' ')} />;
    if (isRecounted) return <Says words={text.countsAreNow} />;
    const callout = topCallout(roll);
    if (callout) return <CommonMistake id={callout} variant={roll.variant} isCited={false} />;
    return <Says words={reasonFor(roll)} />;
  }

  return (
    <>
      {words()}
      <ShowWhy />
    </>
  );
}

function ShowWhy() {
  const { tableText } = useWords();
  return (
    <Link
      className="button"
      to={{ view: 'battle', subject: 'why' }}
      onPointerEnter={LateWalkthrough.preload}
    >
      {tableText.why}
    </Link>
  );
}

function AtLimit({ totals = '' }: { readonly totals?: string }) {
  const { noteText: text } = useWords();
  const { battle, roll } = useBattle();
  return (
    <Says words={`${text.limitReached(battle.stopAt)} ${totals}`} tone="note">
      <FightOn />
      {roll && !totals && <ShowWhy />}
    </Says>
  );
}

function FightOn() {
  const { noteText: text } = useWords();
  return <Choice action={setPlan('stopAt', '')}>{text.fightOn}</Choice>;
}

/** Says why a key was refused, and which limit it would have exceeded. */
function Refusal({ side, face }: NonNullable<TutorState['refused']>) {
  const { explain, limitIn, noteText: text } = useWords();
  const { game, battle, dice, roll, outcome } = useBattle();
  const selected = useTutor((state) => state.selected);
  const job = useTutor(mainJob);
  const isAtLimit = !selected && waitsAtLimit(game);

  function why() {
    if (!isFace(face)) return text.notAFace;
    if (selected) return text.otherSide(selected.side);
    if (isAtLimit) return text.limitReached(battle.stopAt);
    const armies = armiesBeforeRoll(game);
    const tried = {
      ...game,
      dice: { ...dice, [side]: [...dice[side], face] },
      battle: { ...battle, armies },
    };
    const [broken] = worthExplaining(violationsIn(tried));
    if (roll) {
      const wayOn =
        outcome && job === outcome ? text.wayOn[outcome] : job === 'next-roll' && text.forNewRoll;
      return `${broken ? limitIn(broken) : text.isSettled} ${wayOn || ''}`;
    }
    return broken ? explain(broken) : text.chose(side, battle.announced[side] ?? 0);
  }

  return (
    <Says lead={text.refused(face)} words={why()} tone="bad">
      {isAtLimit && <FightOn />}
    </Says>
  );
}

/** What can be done with the selected die, the expert options that are on included. */
function DieChoices({ side, index, isRerolled }: Selected) {
  const { OPTION_TEXT, expertText, noteText: text, tableText } = useWords();
  const { game, dice } = useBattle();
  const { options } = game.rules;
  const offered = optionsFor(side, facesOf(dice)[side][index], {
    options,
    used: optionsUsed(dice),
  });
  const cancel = <Choice action={() => NOTHING_PENDING}>{tableText.cancel}</Choice>;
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
  /** Without a tone, the message is a quiet hint and is not read out. */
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

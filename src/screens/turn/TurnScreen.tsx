import { useRuleWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { holdsWorld } from '../../rulebook/tools.js';
import { TURN_PARTS, type TurnPart } from '../../store/game/game.js';
import { isOpen } from '../../store/game/table.js';
import { nextTurn, showPart, winGame } from '../../store/game/turn.js';
import { goTo } from '../../store/navigation.js';
import { gameInView, inOrder } from '../../store/state.js';
import { useAct, useHost, useTitle, useTutor } from '../context.js';
import { BoxPicker } from '../shared/BoxPicker.js';
import { Link } from '../shared/Link.js';
import { UndoButton, useUndone } from '../shared/Undo.js';
import { useIsStale } from '../shared/use-stale.js';
import { Attack, KnockedOutButton, KnockOut } from './Attack.js';
import { GetArmies } from './GetArmies.js';
import { Card, Fortify } from './last-parts.js';
import { HowWon, NewGame, OpenRoll, StillOn } from './questions.js';
import { Winner } from './Winner.js';
import './TurnScreen.css';

const PARTS = {
  armies: { Part: GetArmies, ruling: 'reinforcements' },
  attack: { Part: Attack, ruling: 'battle-steps' },
  fortify: { Part: Fortify, ruling: 'fortifying' },
  card: { Part: Card, ruling: 'capture-card' },
} satisfies Record<TurnPart, { Part: unknown; ruling: RulingId }>;

/** A turn, one part at a time, or a question that must be answered first. */
export function TurnScreen() {
  const { VIEW_NAMES } = useWords();
  const { subject, preview } = useTutor((state) => state.page);
  const { dice, turn, wonBy } = useTutor(gameInView);
  const isStale = useIsStale();
  useTitle(VIEW_NAMES.turn);
  if (subject === 'new-game') return <NewGame />;
  if (wonBy) return <Winner wonBy={wonBy} />;
  if (!preview && isStale) return <StillOn />;
  if (subject === 'won') return <HowWon />;
  if (subject === 'knock-out') return <Parts part="attack" isKnockOut />;
  if ((subject === 'end' || turn.part === 'card') && isOpen(dice)) return <OpenRoll />;
  return subject === 'end' ? <Parts part="card" isEnd /> : <Parts part={turn.part} />;
}

interface Props {
  readonly part: TurnPart;
  readonly isKnockOut?: boolean;
  /** After the battles, shows fortifying and the card together, so that one tap ends the turn. */
  readonly isEnd?: boolean;
}

function Parts({ part, isKnockOut = false, isEnd = false }: Props) {
  const { VIEW_NAMES } = useWords();
  const { attackText, turnText: text, winText } = useRuleWords();
  const { canBrowse } = useHost();
  const act = useAct();
  const { view, preview } = useTutor((state) => state.page);
  const { turn, setsBefore } = useTutor(gameInView);
  const news = useUndone();
  const { Part, ruling } = PARTS[part];
  const open = (to: TurnPart) => inOrder(showPart(to), goTo('turn'));

  function wayOn() {
    if (isKnockOut) return { label: attackText.back, action: open('attack') };
    if (holdsWorld(turn)) return { label: winText.finish, action: winGame('world') };
    const next = TURN_PARTS[TURN_PARTS.indexOf(part) + 1];
    if (next && next !== 'armies') return { label: text.onTo[next], action: open(next) };
    // Players who only settle dice here, and count no sets, stay on their current screen.
    const home = setsBefore === null ? view : 'turn';
    return { label: text.nextTurn, action: inOrder(showPart('card'), goTo(home), nextTurn) };
  }

  const { label, action } = wayOn();
  return (
    <div className="turn" data-part={isEnd ? 'end' : part}>
      <h2 className="unseen">{VIEW_NAMES.turn}</h2>
      {!canBrowse && <BoxPicker />}
      <ol className="turn-parts" aria-label={text.partsLabel}>
        {TURN_PARTS.map((each, at) => (
          <li key={each}>
            <button
              type="button"
              aria-current={each === part || (isEnd && each === 'fortify') ? 'step' : undefined}
              data-is-past={at < TURN_PARTS.indexOf(part)}
              onClick={() => act(open(each))}
            >
              {text.parts[each]}
            </button>
          </li>
        ))}
      </ol>
      <div className="turn-part">
        {isEnd && <Fortify isBrief />}
        {isKnockOut ? (
          <KnockOut />
        ) : isEnd ? (
          <Card>
            <KnockedOutButton />
          </Card>
        ) : (
          <Part />
        )}
      </div>
      <div className="turn-more">
        <Link
          className="button quiet"
          to={{ view: 'rules', subject: isKnockOut ? 'elimination' : ruling }}
        >
          {text.rule}
        </Link>
        <Button look="quiet" onClick={() => act(goTo('turn', 'won'))}>
          {text.hasWon}
        </Button>
        {!preview && (
          <Button look="quiet" onClick={() => act(goTo('turn', 'new-game'))}>
            {text.newGame}
          </Button>
        )}
      </div>
      <div className="actions turn-actions">
        <p className="turn-news" aria-live="polite">
          {news}
        </p>
        <UndoButton />
        <Button look="primary" onClick={() => act(action)}>
          {label}
        </Button>
      </div>
    </div>
  );
}

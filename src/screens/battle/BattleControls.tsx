import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import type { Battle } from '../../rules/battle.js';
import { checkRoll, type LegalBattle, type LegalRoute } from '../../rules/check.js';
import { countsOf, SIDES } from '../../rules/side.js';
import { capturesIn } from '../../rules/turn.js';
import type { Result, Violation } from '../../rules/violation.js';
import { callOff } from '../../store/battle/actions.js';
import { canUndo, undo } from '../../store/battle/edit.js';
import {
  editSelectedDie,
  enterFace,
  rollItOut,
  rollOnce,
  selectBattleDie,
  settleBattleRoll,
} from '../../store/battle/next-roll.js';
import { diceForNextRoll, isStopped } from '../../store/battle/selectors.js';
import { NEW_BATTLE } from '../../store/battle/state.js';
import { battleText as text } from '../../text/battle.js';
import { armiesText } from '../../text/board.js';
import { rollText } from '../../text/roll.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Keypad } from '../shared/Keypad.js';
import { Violations } from '../shared/Violations.js';
import { BattleChance, RouteChance } from './Chance.js';

interface Props {
  readonly current: Battle | null;
  readonly going: LegalBattle | null;
  readonly route: Result<LegalRoute> | null;
  readonly violations: readonly Violation[];
  /** Goes to what lies below the keys, where the host can scroll. */
  readonly onDetails: (() => void) | undefined;
}

export function BattleControls(props: Props) {
  const { current, going } = props;
  const { random } = useHost();
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const { entered, selected } = battle;
  const slots = going && diceForNextRoll(going, battle);
  const isAtLimit = going !== null && isStopped(going);

  function actions() {
    if (SIDES.every((side) => entered[side].length > 0)) {
      return (
        <Button look="primary" data-enters-dice onClick={() => act(settleBattleRoll)}>
          {rollText.settle(countsOf(entered))}
        </Button>
      );
    }
    return (
      <>
        <Button
          look="main"
          unavailable={!going || isAtLimit}
          onClick={() => act(rollItOut(random))}
        >
          {text.rollOut}
        </Button>
        {current ? (
          <Button look={isAtLimit ? 'primary' : 'main'} onClick={() => act(callOff)}>
            {text.callOff}
          </Button>
        ) : (
          <Button look="main" unavailable={!going} onClick={() => act(rollOnce(random))}>
            {text.rollOnce}
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <div className="battle-note">
        <Note {...props} />
      </div>
      <Keypad
        changing={selected?.side}
        isFull={(side) => entered[side].length >= (slots?.[side] ?? 0)}
        canUndo={canUndo(battle)}
        onFace={(side, face) => act(enterFace(side, face))}
        onUndo={() => act(undo)}
        onRemove={() => act(editSelectedDie(null))}
        onCancel={() => selected && act(selectBattleDie(selected.side, selected.index))}
      >
        {actions()}
      </Keypad>
    </>
  );
}

/** The one thing most worth saying: as a rule, the odds. */
function Note({ going, route, violations, onDetails }: Props) {
  const { entered, selected, refused, turn, past, armies } = useTutor((state) => state.battle);
  const ended = turn.length === 0 && armies === NEW_BATTLE.armies ? past.at(-1)?.turn : undefined;
  if (ended?.length) {
    return (
      <Notice urgent>
        <p>{text.turnEnded(capturesIn(ended))}</p>
      </Notice>
    );
  }
  if (selected) return <p className="hint">{rollText.changing}</p>;
  if (!going) {
    const mistyped = violations.filter((it) => !('value' in it) || it.value !== '');
    return mistyped.length > 0 ? (
      <Violations violations={mistyped} isBrief />
    ) : (
      <p className="hint">{armiesText.countAll}</p>
    );
  }
  if (refused) {
    const dice = { ...entered, [refused]: [...entered[refused], 1] };
    const checked = checkRoll({ ...dice, ...going });
    const broken = checked.ok ? [] : checked.violations.filter(({ code }) => code !== 'no-dice');
    return broken.length > 0 ? (
      <Violations violations={broken} lead={rollText.refused} isBrief />
    ) : (
      <Notice tone="bad" urgent>
        <p>{`${rollText.refused} ${text.chose(refused, entered[refused].length)}`}</p>
      </Notice>
    );
  }
  if (isStopped(going)) {
    return (
      <Notice urgent>
        <p>{text.limitReached(going)}</p>
      </Notice>
    );
  }
  return (
    <>
      {route?.ok ? (
        <RouteChance route={route} stopAt={going.stopAt} />
      ) : (
        <BattleChance battle={going} />
      )}
      {onDetails && (
        <Button look="link" onClick={onDetails}>
          {text.details}
        </Button>
      )}
    </>
  );
}

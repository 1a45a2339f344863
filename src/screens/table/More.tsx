import { Button } from '../../components/Button.js';
import { Switch } from '../../components/Switch.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { goTo } from '../../store/navigation.js';
import { switchOption } from '../../store/settings.js';
import { type Action, inOrder } from '../../store/state.js';
import { endTurn, finishBattle } from '../../store/table/battle.js';
import { canRollOut, rollItOut } from '../../store/table/dice.js';
import { hasDice, resolveEntry } from '../../store/table/entry.js';
import { isUnderWay } from '../../store/table/selectors.js';
import { OPTION_TEXT } from '../../text/expert.js';
import { endingText, tableText as text } from '../../text/table.js';
import { summaryOf } from '../../text/verdict.js';
import { useAct, useHost, useTutor, useVariant } from '../context.js';
import { EmbedLink } from '../shared/EmbedLink.js';
import { Link } from '../shared/Link.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { useBattle } from './use-battle.js';

/** What few rolls need. */
export function More() {
  const { random } = useHost();
  const act = useAct();
  const { entry, roll, variant } = useBattle();
  const options = useTutor((state) => state.options);
  const isOwnTurn = useTutor((state) => !state.isOnShow && isUnderWay(state.table));
  const isUnsettled = !entry.isSettled && resolveEntry(entry, variant).ok;
  const isRollable = useTutor(canRollOut);
  const atTable = (action: Action) => () => act(inOrder(goTo('battle'), action));

  return (
    <>
      <div className="more-actions">
        <Button unavailable={!isOwnTurn || isUnsettled} onClick={atTable(finishBattle)}>
          {text.stop}
        </Button>
        <Button unavailable={!isOwnTurn || isUnsettled} onClick={atTable(endTurn)}>
          {endingText.endTurn}
        </Button>
        <Button unavailable={!isRollable} onClick={atTable(rollItOut(random))}>
          {text.rollOut}
        </Button>
        <Link className="button" to={{ view: 'battle', subject: 'odds' }}>
          {text.oddsAndPlan}
        </Link>
        {roll && (
          <Link className="button" to={{ view: 'battle', subject: 'dispute' }}>
            {text.disagree}
          </Link>
        )}
        {hasDice(entry) && (
          <Share summary={roll ? summaryOf(roll) : text.isItLegal} subject={{ view: 'battle' }} />
        )}
      </div>
      <p className="hint">{isOwnTurn && isUnsettled ? text.settleFirst : text.rollOutHint}</p>
      <h4>{text.expert}</h4>
      {EXPERT_OPTIONS.map((option) => (
        <div key={option}>
          <Switch
            label={OPTION_TEXT[option].name}
            on={options.includes(option)}
            onSwitch={(on) => act(switchOption(option, on))}
          />
          <p className="hint">{OPTION_TEXT[option].rule}</p>
        </div>
      ))}
      <VariantNote variant={useVariant()} />
      <EmbedLink />
    </>
  );
}

import { usePanelWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Disclosure } from '../../components/Disclosure.js';
import { Menu } from '../../components/Menu.js';
import { Switch } from '../../components/Switch.js';
import { boxImpliedBy, isSpecial } from '../../rules/edition.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { isStandard, VARIANT_IDS } from '../../rules/variant.js';
import { endBattle } from '../../store/game/battle.js';
import { canRollToEnd, rollToEnd } from '../../store/game/dice.js';
import { hasBattle, hasDice, isOpen } from '../../store/game/table.js';
import { goTo } from '../../store/navigation.js';
import { chooseVariant, switchOption } from '../../store/settings.js';
import { type Action, inOrder } from '../../store/state.js';
import { useAct, useHost, useTutor } from '../context.js';
import { EmbedLink } from '../shared/EmbedLink.js';
import { Link } from '../shared/Link.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { useBattle } from './use-battle.js';

/** The "More" panel: actions and settings that few rolls need. */
export function More() {
  const {
    OPTION_TEXT,
    VARIANT_NAMES,
    endingText,
    summaryOf,
    tableText: text,
    variantText,
  } = useWords();
  const { moreText } = usePanelWords();
  const { random } = useHost();
  const act = useAct();
  const { game, dice, roll } = useBattle();
  const { options, variant: inForce } = game.rules;
  const isOwnTurn = useTutor((state) => !state.page.preview && state.game.hasBegun);
  const isRollable = useTutor(canRollToEnd);
  const atTable = (action: Action) => () => act(inOrder(goTo('battle'), action));

  return (
    <>
      <div className="more-actions">
        <Button
          unavailable={!isOwnTurn || !hasBattle(game) || isOpen(dice)}
          onClick={atTable(endBattle)}
        >
          {moreText.stopBattle}
        </Button>
        <Button unavailable={!isOwnTurn} onClick={() => act(goTo('battle', 'end'))}>
          {endingText.doneAttacking}
        </Button>
        <Button unavailable={!isRollable} onClick={atTable(rollToEnd(random))}>
          {moreText.rollOut}
        </Button>
        <Link className="button" to={{ view: 'battle', subject: 'odds' }}>
          {moreText.oddsAndPlan}
        </Link>
        {roll && (
          <Link className="button" to={{ view: 'battle', subject: 'dispute' }}>
            {text.disagree}
          </Link>
        )}
        {hasDice(dice) && (
          <Share
            summary={roll ? summaryOf(roll) : moreText.isItLegal}
            subject={{ view: 'battle' }}
          />
        )}
      </div>
      <p className="hint">
        {isOwnTurn && isOpen(dice) ? moreText.settleFirst : moreText.rollOutHint}
      </p>
      <Disclosure summary={moreText.special} startsOpen={isSpecial(inForce) || options.length > 0}>
        {!boxImpliedBy(inForce) && (
          <Menu
            label={variantText.special}
            choices={VARIANT_IDS.filter((id) => !boxImpliedBy(id))}
            nameOf={(id) => (isStandard(id) ? variantText.usual : VARIANT_NAMES[id])}
            chosen={inForce}
            onChoose={(id) => act(chooseVariant(id))}
          />
        )}
        <VariantNote variant={inForce} />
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
      </Disclosure>
      <EmbedLink />
    </>
  );
}

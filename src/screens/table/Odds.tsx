import { usePanelWords, useRuleWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Choices } from '../../components/Choices.js';
import { CountField } from '../../components/CountField.js';
import { Icon } from '../../components/Icon.js';
import { countTo, diceAnnounced, isCount } from '../../rules/armies.js';
import { MOST_TERRITORIES } from '../../rules/check.js';
import { countsOf, SIDES } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { setPlan } from '../../store/game/battle.js';
import { numberOrText, optionalNumber } from '../../rules/typed.js';
import { useAct, useVariant } from '../context.js';
import { OneRollOdds } from '../odds/OneRollOdds.js';
import { Headline, PlanOdds } from '../odds/PlanOdds.js';
import { Violations } from '../shared/Violations.js';
import { useBattle } from './use-battle.js';

/** The chance, the plan that it is for, and the figures behind it. */
export function Odds() {
  const { padText } = useWords();
  const { oddsText, planText: text } = useRuleWords();
  const act = useAct();
  const { battle, plan, roll, outcome } = useBattle();
  const variant = useVariant();
  const { mostDice } = VARIANTS[variant];
  const dice = diceAnnounced(battle.announced, mostDice);

  return (
    <>
      <div className="odds-headline">
        {plan?.ok ? (
          <Headline plan={plan} />
        ) : plan ? (
          <Violations violations={plan.violations} isBrief />
        ) : (
          <p>{outcome ? oddsText.isOver : oddsText.countFirst}</p>
        )}
      </div>
      <div className="by-side">
        <CountField
          label={text.stopAt}
          fewerLabel={text.stopFewer}
          moreLabel={text.stopMore}
          placeholder={text.noLimit}
          value={battle.stopAt}
          invalid={!isCount(optionalNumber(battle.stopAt) ?? 1)}
          onChange={(stopAt, continues) => act(setPlan('stopAt', stopAt, continues))}
        />
        <p className="hint">{text.stopRule}</p>
      </div>
      <div className="by-side">
        {SIDES.map((side) => (
          <Choices
            key={side}
            legend={padText.diceCount(side)}
            choices={countTo(mostDice[side])}
            chosen={dice[side]}
            onChoose={(count) =>
              act(
                setPlan('announced', {
                  ...battle.announced,
                  [side]: count < mostDice[side] ? count : null,
                }),
              )
            }
          />
        ))}
      </div>
      <Route onward={battle.onward} first={outcome === 'captured' ? 1 : 2} />
      {plan?.ok ? (
        <PlanOdds plan={plan} />
      ) : (
        <OneRollOdds dice={roll ? countsOf(roll.faces) : dice} variant={roll?.variant ?? variant} />
      )}
    </>
  );
}

/** The territories to attack after this one, numbered from `first`. */
function Route({ onward, first }: { readonly onward: readonly string[]; readonly first: number }) {
  const { fieldText } = usePanelWords();
  const { planText: text } = useRuleWords();
  const act = useAct();
  const isFull = onward.length + 1 >= MOST_TERRITORIES;
  return (
    <>
      {onward.slice(0, MOST_TERRITORIES).map((typed, at) => (
        <div key={at} className="route-field">
          <CountField
            label={text.field(first + at)}
            fewerLabel={fieldText.fewer(text.field(first + at))}
            moreLabel={fieldText.more(text.field(first + at))}
            value={typed}
            placeholder={fieldText.howMany}
            invalid={typed !== '' && !isCount(numberOrText(typed))}
            onChange={(now, continues) => act(setPlan('onward', onward.with(at, now), continues))}
          />
          <Button
            look="bare"
            aria-label={text.remove(first + at)}
            onClick={() => act(setPlan('onward', onward.toSpliced(at, 1)))}
          >
            <Icon name="cross" />
          </Button>
        </div>
      ))}
      <Button unavailable={isFull} onClick={() => act(setPlan('onward', [...onward, '']))}>
        <Icon name="plus" />
        <span>{text.add}</span>
      </Button>
      {isFull && <p className="hint">{text.full(MOST_TERRITORIES)}</p>}
    </>
  );
}

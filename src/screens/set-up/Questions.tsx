import { useRuleWords, usePanelWords } from '../../components/parts.js';
import { Choices } from '../../components/Choices.js';
import { Notice } from '../../components/Notice.js';
import { Switch } from '../../components/Switch.js';
import {
  canChooseMissions,
  PLAYER_COUNTS,
  type SetUpAnswers,
} from '../../rulebook/set-up-steps.js';
import type { Entered } from '../../rules/typed.js';
import { editSetUp } from '../../store/set-up.js';
import { useAct, useBox } from '../context.js';
import { BoxList, useBoxLines } from '../shared/BoxList.js';

interface Props {
  readonly players: Entered | null;
  /** `null` until the answers make a game. */
  readonly table: SetUpAnswers | null;
}

/** How many play, from which box, and whether with missions. */
export function Questions({ players, table }: Props) {
  const { boxListText } = usePanelWords();
  const { setUpText: text } = useRuleWords();
  const act = useAct();
  const box = useBox();
  const boxes = useBoxLines();
  const count = PLAYER_COUNTS.find((it) => it === players) ?? null;
  const problem =
    players !== null && count === null
      ? text.notPlayers(players)
      : box && count && !table && text.noGameFor(box, count);

  return (
    <div className="set-up-questions">
      <Choices
        legend={text.howMany}
        choices={PLAYER_COUNTS}
        chosen={count}
        onChoose={(chosen) => act(editSetUp({ players: chosen }))}
      />
      <div className="set-up-boxes">
        <h3>{text.whichBox}</h3>
        <BoxList lines={boxes} chosen={box} />
      </div>
      <div className="set-up-more">
        {problem ? (
          <Notice tone="bad" urgent>
            <p>{problem}</p>
          </Notice>
        ) : table && canChooseMissions(table) ? (
          <>
            <Switch
              label={text.missions}
              on={table.way === 'missions'}
              onSwitch={(wantsMissions) => act(editSetUp({ wantsMissions }))}
            />
            <p className="hint">{text.missionsHint}</p>
          </>
        ) : (
          !table && <p className="hint">{`${text.needsAnswers} ${boxListText.stars}`}</p>
        )}
      </div>
    </div>
  );
}

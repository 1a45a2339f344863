import { useRuleWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Stage } from '../../components/Stage.js';
import { SET_UP_STEPS, stepsFor, tableFor } from '../../rulebook/set-up-steps.js';
import { editSetUp, setUpInView, startFirstTurn } from '../../store/set-up.js';
import { useAct, useBox, useTitle, useTutor } from '../context.js';
import { Citation } from '../shared/Citation.js';
import { ProgressBar } from '../shared/ProgressBar.js';
import { useFocusOnChange } from '../shared/use-focus-on-change.js';
import { Questions } from './Questions.js';
import { StepPicture } from './StepPicture.js';
import './SetUpScreen.css';

/** From the closed box to the first turn: the questions, and then one thing to do at a time. */
export function SetUpScreen() {
  const { VIEW_NAMES } = useWords();
  const { setUpText: text, tellStep } = useRuleWords();
  const act = useAct();
  const box = useBox();
  const { players, wantsMissions, step } = setUpInView({
    page: useTutor((state) => state.page),
    setUp: useTutor((state) => state.setUp),
  });
  const replacesGame = useTutor(({ game }) => game.hasBegun && !game.wonBy);
  const [heading] = useFocusOnChange<HTMLHeadingElement>(step);
  useTitle(VIEW_NAMES.setup);

  const table = box && typeof players === 'number' ? tableFor(box, players, wantsMissions) : null;
  const steps = table ? stepsFor(table) : [];
  const current = steps[step - 1];
  const goToStep = (to: number) => () => act(editSetUp({ step: to }));
  const bar = (
    <ProgressBar
      title={VIEW_NAMES.setup}
      exit={{ to: { view: 'home' }, label: text.close }}
      position={
        table && {
          done: current ? step : 0,
          count: steps.length + 1,
          label: text.position(current ? step + 1 : 1, steps.length + 1),
        }
      }
    />
  );

  if (!table || !current) {
    return (
      <div className="set-up set-up-start" data-whole-screen="true">
        {bar}
        <Questions players={players} table={table} />
        <div className="actions">
          <Button look="primary" unavailable={!table} onClick={goToStep(1)}>
            {text.next}
          </Button>
        </div>
      </div>
    );
  }

  const [task, more] = tellStep(current, table);
  const isLast = step === steps.length;
  const ruling = table.way === 'two' && current !== 'roll' ? 'two-players' : SET_UP_STEPS[current];
  return (
    <Stage
      className="set-up"
      isWholeScreen
      top={
        <>
          {bar}
          <h3 ref={heading} className="set-up-task" tabIndex={-1}>
            {task}
          </h3>
        </>
      }
      board={<StepPicture step={current} table={table} />}
    >
      <p className="set-up-hint">
        <span>{isLast && replacesGame ? `${more} ${text.replaces} ` : `${more} `}</span>
        <Citation ruling={table.way === 'missions' && isLast ? 'missions' : ruling} />
      </p>
      <div className="actions">
        <Button onClick={goToStep(step - 1)}>{text.back}</Button>
        <Button
          look="primary"
          onClick={isLast ? () => act(startFirstTurn(table.way)) : goToStep(step + 1)}
        >
          {isLast ? text.start : text.next}
        </Button>
      </div>
    </Stage>
  );
}

import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { DieFace } from '../../components/DieFace.js';
import { Keys } from '../../components/Keys.js';
import { Notice } from '../../components/Notice.js';
import { addStyles } from '../../components/styles.js';
import { Switch } from '../../components/Switch.js';
import { throwDie, type Face } from '../../rules/die.js';
import {
  COMMANDER_FACE,
  EXPERT_OPTIONS,
  objectionTo,
  type DieChange,
  type ExpertOption,
} from '../../rules/expert.js';
import { SIDES, type BySide, type Side } from '../../rules/side.js';
import { switchOption } from '../../store/settings.js';
import { expertText, OPTION_TEXT } from '../../text/expert.js';
import { notAllowed } from '../../text/violations.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Citation } from './Citation.js';
import css from './ExpertOptions.css?inline';

addStyles(css);

interface Props {
  /** The roll that an option would change; `null` until there is a legal one. */
  readonly faces: BySide<readonly Face[]> | null;
  readonly used: readonly ExpertOption[];
  readonly onChange: (change: DieChange) => void;
}

export function ExpertOptions(props: Props) {
  const options = useTutor((state) => state.options);
  const act = useAct();
  const { faces } = props;

  return EXPERT_OPTIONS.map((option) => {
    const on = options.includes(option);
    return (
      <div key={option} className="card stack expert-option">
        <Switch
          label={OPTION_TEXT[option].name}
          on={on}
          onSwitch={(now) => act(switchOption(option, now))}
        />
        <p className="hint">{OPTION_TEXT[option].rule}</p>
        {faces && (
          <DiePicker
            key={JSON.stringify([faces, on, props.used])}
            {...props}
            faces={faces}
            option={option}
          />
        )}
      </div>
    );
  });
}

/** Every die can be tried, so that whoever may not use the option is told why. */
function DiePicker({
  faces,
  used,
  option,
  onChange,
}: Props & { readonly faces: BySide<readonly Face[]>; readonly option: ExpertOption }) {
  const { random } = useHost();
  const options = useTutor((state) => state.options);
  const [picked, setPicked] = useState<{ side: Side; index: number } | null>(null);
  const objectionFor = (side: Side) => objectionTo(side, option, { options, used });
  const objection = picked && objectionFor(picked.side);
  const text = OPTION_TEXT[option];

  function pick(side: Side, index: number) {
    if (option === 'commander' && !objectionFor(side)) {
      onChange({ option, index, face: COMMANDER_FACE });
    } else setPicked({ side, index });
  }

  return (
    <>
      <fieldset>
        <legend className="label">{text.pick}</legend>
        <div className="expert-dice">
          {SIDES.flatMap((side) =>
            faces[side].map((face, index) => (
              <button
                key={side + index}
                type="button"
                aria-label={text.use(side, face)}
                aria-pressed={picked?.side === side && picked.index === index}
                onClick={() => pick(side, index)}
              >
                <DieFace side={side} face={face} />
              </button>
            )),
          )}
        </div>
      </fieldset>
      {objection && (
        <Notice tone="bad" label={notAllowed} urgent>
          <p>
            <span>{`${text.objections[objection]} `}</span>
            <Citation ruling={option} />
          </p>
        </Notice>
      )}
      {picked && !objection && (
        <>
          <Keys
            side="attacker"
            legend={expertText.newFace}
            nameOf={expertText.landedOn}
            onFace={(face) => onChange({ option, index: picked.index, face })}
          />
          <Button onClick={() => onChange({ option, index: picked.index, face: throwDie(random) })}>
            {expertText.rollIt}
          </Button>
        </>
      )}
    </>
  );
}

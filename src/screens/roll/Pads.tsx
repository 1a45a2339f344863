import { FacePad } from '../../components/FacePad.js';
import { SIDES } from '../../rules/side.js';
import { takeBack, tapFace } from '../../store/roll-actions.js';
import { padText } from '../../text/board.js';
import { rollText } from '../../text/roll.js';
import { useAct, useTutor } from '../context.js';

export function Pads() {
  const act = useAct();
  const { thrown, selected, overflow, isExample } = useTutor((state) => state.roll);
  const removable = overflow?.faces ?? thrown;

  return (
    <div className="pads">
      {SIDES.map((side) => {
        const changing = selected?.side === side;
        return (
          <FacePad
            key={side}
            side={side}
            legend={changing ? padText.changing : padText.legend(side)}
            hint={
              side === 'defender' && !selected && !isExample && thrown[side].length > 0
                ? rollText.tapToChange
                : undefined
            }
            nameOf={(face) => (changing ? padText.change(side, face) : padText.add(side, face))}
            onFace={(face) => act(tapFace(side, face))}
            takeBack={{ available: removable[side].length > 0, run: () => act(takeBack(side)) }}
          />
        );
      })}
    </div>
  );
}

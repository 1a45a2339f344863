import { Picks } from '../../components/Picks.js';
import { BOX_TEXT } from '../../rulebook/boxes.js';
import { BOX_IDS, type BoxId } from '../../rules/box.js';
import { chooseBox } from '../../store/settings.js';
import { boxText as text } from '../../text/boxes.js';
import { useAct, useBox } from '../context.js';

interface Line {
  readonly box: BoxId | null;
  readonly lead: string;
  readonly hint: string;
}

interface Props {
  readonly lines: readonly Line[];
  /** The line to mark as the one in force. */
  readonly chosen?: BoxId | null;
  readonly onChosen?: () => void;
}

/** A tap on a line chooses its box. */
export function BoxList({ lines, chosen, onChosen }: Props) {
  const act = useAct();
  return (
    <Picks
      picks={lines.map(({ box, ...line }) => ({
        ...line,
        isCurrent: box === chosen,
        onPick() {
          act(chooseBox(box));
          onChosen?.();
        },
      }))}
    />
  );
}

export function BoxMenu({ onChosen }: Pick<Props, 'onChosen'>) {
  const lines = [
    ...BOX_IDS.map((box) => ({ box, lead: BOX_TEXT[box].name, hint: BOX_TEXT[box].tell })),
    { box: null, lead: text.none, hint: text.noneTell },
  ];
  return (
    <>
      <p className="label">{text.which}</p>
      <BoxList lines={lines} chosen={useBox()} onChosen={onChosen} />
      <p className="hint">{text.stars}</p>
    </>
  );
}

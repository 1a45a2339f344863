import { useRuleWords, usePanelWords, useWords } from '../../components/parts.js';
import { Picks } from '../../components/Picks.js';
import type { Case } from '../../rulebook/case.js';
import { BOX_IDS, type BoxId } from '../../rules/edition.js';
import { chooseBox } from '../../store/settings.js';
import { ABOUT_LANGUAGE } from '../../text/language.js';
import { useAct, useRules, useTutor } from '../context.js';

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

/** Each box's answer in a line, where the ruling cannot be given without knowing the box. */
export function BoxChoices({ asked }: { readonly asked: Case }) {
  const { boxListText: text } = usePanelWords();
  const { choicesOn } = useRuleWords();
  const choices = choicesOn(asked, useRules());
  const lines = choices.map(({ box, says }) => ({ box, lead: says, hint: text.withTell(box) }));
  return lines.length > 0 && <BoxList lines={lines} />;
}

/** Each box, with how to tell it from the others. */
export function useBoxLines(): Line[] {
  const { BOX_TEXT, LANGUAGE } = useWords();
  const boxes = new Set([ABOUT_LANGUAGE[LANGUAGE].likelyBox, ...BOX_IDS]);
  return [...boxes].map((box) => ({ box, lead: BOX_TEXT[box].name, hint: BOX_TEXT[box].tell }));
}

export function BoxMenu({ onChosen }: Pick<Props, 'onChosen'>) {
  const { boxListText: text } = usePanelWords();
  const own = useTutor((state) => state.game.rules.box);
  const lines = [...useBoxLines(), { box: null, lead: text.none, hint: text.noneTell }];
  return (
    <>
      <p className="label">{text.which}</p>
      <BoxList lines={lines} chosen={own} onChosen={onChosen} />
      <p className="hint">{text.stars}</p>
    </>
  );
}

import { useEffect, useMemo } from 'react';
import { Button } from '../../components/Button.js';
import { Stage } from '../../components/Stage.js';
import { addStyles } from '../../components/styles.js';
import { goTo, seek } from '../../store/navigation.js';
import { settledRoll } from '../../store/roll/selectors.js';
import { rollText as text } from '../../text/roll.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { useAct, useHost, useTitle, useTutor } from '../context.js';
import { late } from '../late.js';
import { Panel } from '../shared/Panel.js';
import { useSlipGuard } from '../slip-guard.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import { RollBoard } from './RollBoard.js';
import { RollControls } from './RollControls.js';
import { RollNote } from './RollNote.js';
import css from './RollScreen.css?inline';

addStyles(css);

const BoardOnly = late(async () => (await import('../walkthrough/BoardOnly.js')).BoardOnly);
const More = late(async () => (await import('./More.js')).More);
const Dispute = late(async () => (await import('./Dispute.js')).Dispute);

export function RollScreen() {
  const { wantsBoardOnly } = useHost();
  const act = useAct();
  const entry = useTutor((state) => state.roll.entry);
  const variant = useTutor((state) => state.variant);
  const subject = useTutor((state) => state.place.subject);
  const cursor = useTutor((state) => state.cursor);
  const roll = useMemo(() => settledRoll(entry, variant), [entry, variant]);
  const close = () => act(goTo('roll'));
  useTitle(VIEW_NAMES.roll);
  useSlipGuard(roll);
  useEffect(() => LateWalkthrough.preload(), []);

  if (roll && wantsBoardOnly) return <BoardOnly roll={roll} />;
  if (roll && subject === 'why') {
    return (
      <LateWalkthrough
        roll={roll}
        cursor={cursor}
        onSeek={(frame) => act(seek(frame))}
        onClose={close}
        wayOn={
          <Button look="primary" onClick={close}>
            {text.back}
          </Button>
        }
      />
    );
  }
  return (
    <Stage className="roll" board={<RollBoard roll={roll} />}>
      <h2 className="unseen">{text.heading}</h2>
      {subject === 'more' ? (
        <Panel title={text.more} onClose={close}>
          <More roll={roll} />
        </Panel>
      ) : roll && subject === 'dispute' ? (
        <Panel title={text.disagree} onClose={close}>
          <Dispute roll={roll} />
        </Panel>
      ) : (
        <>
          <RollNote roll={roll} />
          <RollControls isSettled={entry.isSettled} canExplain={roll !== null} />
        </>
      )}
    </Stage>
  );
}

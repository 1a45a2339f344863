import { requestPart, useLoaders } from '../../components/parts.js';
import { hasExample } from '../../rulebook/examples.js';
import type { View } from '../../store/page.js';
import { useHost, useTutor } from '../context.js';
import { HomeScreen, StepsScreen } from '../home/HomeScreen.js';
import { late } from '../late.js';
import { TableScreen } from '../table/TableScreen.js';

const LearnScreen = late(async () => (await import('../learn/LearnScreen.js')).LearnScreen);
const RulesScreen = late(async () => (await import('../rules/RulesScreen.js')).RulesScreen);
const TurnScreen = late(async () => (await import('../turn/TurnScreen.js')).TurnScreen);
const SetUpScreen = late(async () => (await import('../set-up/SetUpScreen.js')).SetUpScreen);
const AskScreen = late(async () => (await import('../ask/AskScreen.js')).AskScreen);

const Example = late(async () => (await import('../rules/Example.js')).Example);
const ExampleBoard = late(async () => (await import('../walkthrough/BoardOnly.js')).ExampleBoard);

const WORDS_OF: Partial<Record<View, 'rules' | 'learn'>> = {
  setup: 'rules',
  turn: 'rules',
  rules: 'rules',
  ask: 'rules',
  learn: 'learn',
};

export function Screen() {
  const { embedPage, restoreLearning, wantsBoardOnly } = useHost();
  const view = useTutor((state) => state.page.view);
  const subject = useTutor((state) => (wantsBoardOnly ? state.page.subject : null));
  const loaders = useLoaders();
  // Fetch the screen's words in parallel with its code.
  const words = WORDS_OF[view];
  if (words && !wantsBoardOnly) void requestPart<unknown>(loaders[words]);
  if (view === 'learn' && restoreLearning) void requestPart(restoreLearning);

  switch (view) {
    case 'home':
      return wantsBoardOnly ? <ExampleBoard /> : <HomeScreen />;
    case 'steps':
      return wantsBoardOnly ? <ExampleBoard /> : <StepsScreen />;
    case 'setup':
      return <SetUpScreen />;
    case 'learn':
      return <LearnScreen />;
    case 'rules':
      return wantsBoardOnly && hasExample(subject) ? <Example id={subject} /> : <RulesScreen />;
    case 'battle':
      return <TableScreen />;
    case 'turn':
      return <TurnScreen />;
    case 'ask':
      return <AskScreen />;
    case 'embed':
      return embedPage;
  }
}

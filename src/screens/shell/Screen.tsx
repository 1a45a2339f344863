import { useHost, useTutor } from '../context.js';
import { HomeScreen, StepsScreen } from '../home/HomeScreen.js';
import { late } from '../late.js';
import { TableScreen } from '../table/TableScreen.js';

const LearnScreen = late(async () => (await import('../learn/LearnScreen.js')).LearnScreen);
const RulesScreen = late(async () => (await import('../rules/RulesScreen.js')).RulesScreen);
const TurnScreen = late(async () => (await import('../turn/TurnScreen.js')).TurnScreen);
const SetUpScreen = late(async () => (await import('../set-up/SetUpScreen.js')).SetUpScreen);
const AskScreen = late(async () => (await import('../ask/AskScreen.js')).AskScreen);

const ExampleBoard = late(async () => (await import('../walkthrough/BoardOnly.js')).ExampleBoard);

export function Screen() {
  const { embedPage, wantsBoardOnly } = useHost();
  switch (useTutor((state) => state.page.view)) {
    case 'home':
      return wantsBoardOnly ? <ExampleBoard /> : <HomeScreen />;
    case 'steps':
      return wantsBoardOnly ? <ExampleBoard /> : <StepsScreen />;
    case 'setup':
      return <SetUpScreen />;
    case 'learn':
      return <LearnScreen />;
    case 'rules':
      return <RulesScreen />;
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

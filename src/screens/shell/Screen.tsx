import { lazy } from 'react';
import { useHost, useTutor } from '../context.js';
import { HomeScreen, StepsScreen } from '../home/HomeScreen.js';
import { RollScreen } from '../roll/RollScreen.js';

const LearnScreen = lazy(async () => ({
  default: (await import('../learn/LearnScreen.js')).LearnScreen,
}));
const RulesScreen = lazy(async () => ({
  default: (await import('../rules/RulesScreen.js')).RulesScreen,
}));
const BattleScreen = lazy(async () => ({
  default: (await import('../battle/BattleScreen.js')).BattleScreen,
}));
const AskScreen = lazy(async () => ({ default: (await import('../ask/AskScreen.js')).AskScreen }));

export function Screen() {
  const { embedPage } = useHost();
  switch (useTutor((state) => state.place.view)) {
    case 'home':
      return <HomeScreen />;
    case 'steps':
      return <StepsScreen />;
    case 'roll':
      return <RollScreen />;
    case 'learn':
      return <LearnScreen />;
    case 'rules':
      return <RulesScreen />;
    case 'battle':
      return <BattleScreen />;
    case 'ask':
      return <AskScreen />;
    case 'embed':
      return embedPage;
  }
}

import { useWords } from '../../components/parts.js';
import { DieFace } from '../../components/DieFace.js';
import { Icon } from '../../components/Icon.js';
import { TABS } from '../../store/page.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { useHost, useTutor } from '../context.js';
import { BoxPicker } from '../shared/BoxPicker.js';
import { Link } from '../shared/Link.js';
import { LanguagePicker } from './LanguagePicker.js';
import { SearchBox } from './SearchBox.js';
import './Header.css';

export function Header() {
  const { VIEW_NAMES, shellText } = useWords();
  const { fillsWindow } = useHost();
  const view = useTutor((state) => state.page.view);
  const [Banner, Title, Tabs] = fillsWindow
    ? (['header', 'h1', 'nav'] as const)
    : (['div', 'p', 'div'] as const);

  return (
    <Banner className="header-room">
      <div className="header">
        <Title className="header-title">
          <Link to={{ view: 'home', preview: null }}>
            <DieFace side="attacker" face={5} />
            <span>{PRODUCT_NAME}</span>
          </Link>
        </Title>
        <Tabs className="tabs" aria-label={fillsWindow ? shellText.navigation : undefined}>
          {TABS.map((tab) => (
            <Link
              key={tab}
              to={{ view: tab, preview: null }}
              aria-current={tab === view ? 'page' : undefined}
            >
              <Icon name={tab} />
              <span>{VIEW_NAMES[tab]}</span>
            </Link>
          ))}
        </Tabs>
        <BoxPicker />
        <LanguagePicker />
        <SearchBox />
      </div>
    </Banner>
  );
}

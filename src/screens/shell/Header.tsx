import { DieFace } from '../../components/DieFace.js';
import { addStyles } from '../../components/styles.js';
import { TABS } from '../../store/page.js';
import { PRODUCT_NAME, VIEW_NAMES, shellText } from '../../text/shell.js';
import { useHost, useTutor } from '../context.js';
import { BoxPicker } from '../shared/BoxPicker.js';
import { Link } from '../shared/Link.js';
import { SearchBox } from './SearchBox.js';
import css from './Header.css?inline';

addStyles(css);

export function Header() {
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
              {VIEW_NAMES[tab]}
            </Link>
          ))}
        </Tabs>
        <BoxPicker />
        <SearchBox />
      </div>
    </Banner>
  );
}

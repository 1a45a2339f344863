import { readQuery } from '../../store/links/query.js';
import { damagedLink } from '../../text/en/shell.js';
import { ATTRIBUTE_NAMES } from '../attributes.js';
import { TAG } from '../define-element.js';

const { values: attributes, damage } = readQuery(location.search.slice(1), ATTRIBUTE_NAMES);
const tutor = document.querySelector(TAG);

for (const [name, value] of Object.entries(attributes)) tutor?.setAttribute(name, value);
document.documentElement.dataset.theme = attributes.theme?.trim().toLowerCase();

if (damage) {
  tutor?.replaceChildren(damagedLink(damage));
} else {
  // An element with a shadow root starts at once. Lazy loading is up to the host's iframe.
  tutor?.attachShadow({ mode: 'open' }).append(document.createElement('slot'));
  // A sandboxed frame has no origin, so modules would need CORS headers.
  const script =
    origin === 'null' ? { src: 'embed.js' } : { src: 'embed.module.js', type: 'module' };
  document.head.append(Object.assign(document.createElement('script'), script));
}

new ResizeObserver(() => {
  // Until the tutor shows, the height that the host reserved is the better guess.
  const shadow = tutor?.shadowRoot;
  if (!shadow?.querySelector('button, a') || shadow.querySelector('[aria-busy]')) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'risk-tutor:height', height }, '*');
}).observe(document.body);

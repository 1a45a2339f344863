import { attributesFrom } from '../attributes.js';
import { TAG, defineElement } from '../define-element.js';
import { besideThisScript } from '../handover.js';
import '../frame.css';

const query = new URLSearchParams(location.search);
const attributes = attributesFrom((name) => query.get(name));
const tutor = document.querySelector(TAG);

for (const [name, value] of Object.entries(attributes)) tutor?.setAttribute(name, value);
document.documentElement.dataset.theme = attributes.theme?.trim().toLowerCase();

// The host decides when a frame loads, with `loading="lazy"`.
defineElement({ ...besideThisScript(), eager: true });

new ResizeObserver(() => {
  // Until the tutor shows, the height that the host reserved is the better guess.
  if (!tutor?.shadowRoot?.firstChild) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'risk-tutor:height', height }, '*');
}).observe(document.body);

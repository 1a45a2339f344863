import { ATTRIBUTE_NAMES, attributesFrom, type Attributes } from './attributes.js';

export const TAG = 'risk-tutor';

/** How far outside the viewport a widget starts to load. */
const NEAR = '600px';

interface Mounted {
  readonly show: (attributes: Attributes) => void;
  readonly unmount: () => void;
}

export type Mount = (element: HTMLElement) => Mounted;

interface Options {
  /** Fetches everything else. Until it succeeds, the element's own content shows. */
  readonly load: () => Promise<Mount>;
  /** Where shared links lead when the element does not say. */
  readonly site?: string;
  readonly eager?: boolean;
}

/** Does nothing on a server, or where the element is already registered. */
export function defineElement({ load, site, eager = false }: Options) {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  class RiskTutorElement extends HTMLElement {
    static observedAttributes = ATTRIBUTE_NAMES;

    #mounted: Mounted | null = null;
    #nearing = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) this.#start();
      },
      { rootMargin: NEAR },
    );

    connectedCallback() {
      if (eager || this.shadowRoot) this.#start();
      else this.#nearing.observe(this);
    }

    disconnectedCallback() {
      this.#nearing.disconnect();
      // An element that was only moved is back by then, and keeps what was entered.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#mounted?.unmount();
        this.#mounted = null;
      });
    }

    attributeChangedCallback() {
      this.#show();
    }

    #start() {
      load().then(
        (mount) => {
          if (!this.isConnected) return;
          this.#nearing.disconnect();
          this.#mounted ??= mount(this);
          this.#show();
        },
        // It is still observed, so it tries again when it next nears the viewport.
        () => {},
      );
    }

    #show() {
      this.#mounted?.show({ site, ...attributesFrom((name) => this.getAttribute(name)) });
    }
  }

  customElements.define(TAG, RiskTutorElement);
}

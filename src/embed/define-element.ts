import type { Language } from '../text/language.js';
import {
  ATTRIBUTE_NAMES,
  type Attributes,
  attributesFrom,
  languageFrom,
  readChoice,
} from './attributes.js';
import type { ShowPicture } from './picture.js';

export const TAG = 'risk-tutor';

/** How far outside the viewport a widget starts to load. */
const NEAR = '600px';

interface Mounted {
  readonly show: (attributes: Attributes) => void;
  readonly unmount: () => void;
}

/** How a widget switches to a later release, once one of its own files has left the server. */
export interface Renewal {
  /** Replaces the widget with the latest release, opened at this link. */
  readonly renew: (hash: string) => void;
  /** The link of the widget that this one replaces. */
  readonly hash?: string | undefined;
}

export type Mount = (element: HTMLElement, tap: MouseEvent | null, renewal?: Renewal) => Mounted;

interface Options {
  /** Fetches everything else. Until it succeeds, the element's own content shows. */
  readonly load: (language: Language) => Promise<Mount>;
  /** Fetches the picture that stands in for the widget with `loading="tap"`. */
  readonly loadPicture: (language: Language) => Promise<ShowPicture>;
  /** Like `load`, but bypasses any cache. */
  readonly loadLatest?: (language: Language) => Promise<Mount>;
  /** Where shared links lead when the element does not say. */
  readonly site?: string | undefined;
}

/** Does nothing on a server, or where the element is already registered. */
export function defineElement({ load, loadPicture, loadLatest, site }: Options) {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  class RiskTutorElement extends HTMLElement {
    static observedAttributes = ATTRIBUTE_NAMES;

    #mounted: Mounted | null = null;
    #tap: MouseEvent | null = null;
    #nearing = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) this.#start();
      },
      // `scrollMargin` applies the same margin inside nested scrolling boxes.
      { rootMargin: NEAR, scrollMargin: NEAR },
    );

    connectedCallback() {
      if (this.shadowRoot) this.#start();
      else this.#nearing.observe(this);
    }

    disconnectedCallback() {
      this.#nearing.disconnect();
      // Wait, since an element that was only moved reconnects by then, and keeps its state.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#mounted?.unmount();
        this.#mounted = null;
      });
    }

    attributeChangedCallback() {
      if (this.shadowRoot) this.#start();
    }

    #start() {
      const waits = () =>
        !this.#tap && !this.#mounted && readChoice(this.#attributes(), 'loading') === 'tap';
      const started = waits()
        ? loadPicture(this.#language()).then(
            (showPicture) =>
              waits() && showPicture(this, this.#attributes(), (tap) => this.#open(tap)),
          )
        : this.#mount();
      started.then(
        () => this.#nearing.disconnect(),
        () => {
          // Loading failed, so free the reserved height. The observer retries on the next approach.
          if (!this.shadowRoot) this.style.minHeight = '0';
        },
      );
    }

    #open(tap: MouseEvent) {
      this.#tap ??= tap;
      return this.#mount();
    }

    async #mount() {
      if (!this.#mounted) {
        const mount = await load(this.#language());
        if (!this.isConnected) return;
        this.#mounted ??= this.#mountBy(mount);
      }
      this.#mounted.show({ ...(site && { site }), ...this.#attributes() });
    }

    #mountBy(mount: Mount, hash?: string) {
      const renew = async (at: string) => {
        const latest = await loadLatest?.(this.#language()).catch(() => null);
        if (!latest || latest === mount || !this.#mounted) return;
        this.#mounted.unmount();
        this.#mounted = this.#mountBy(latest, at);
        await this.#mount();
      };
      return mount(this, this.#tap, { renew, hash });
    }

    #language() {
      return languageFrom(this.#attributes());
    }

    #attributes() {
      // Inside a host's own shadow root, `closest` does not reach the page's language.
      const { lang } = this.closest<HTMLElement>('[lang]') ?? document.documentElement;
      return { ...attributesFrom((name) => this.getAttribute(name)), lang };
    }
  }

  customElements.define(TAG, RiskTutorElement);
}

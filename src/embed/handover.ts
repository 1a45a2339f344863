import type { Mount } from './define-element.js';

/**
 * Classic scripts load from any origin without CORS, but cannot export. So `widget.js` hands its
 * one function over in an event on its own `<script>`, which needs no global.
 */
const HANDOVER = 'risk-tutor:handover';

export function handOver(mount: Mount) {
  document.currentScript?.dispatchEvent(new CustomEvent(HANDOVER, { detail: mount }));
}

/** Call it while the script first runs: only then is it known where that script came from. */
export function besideThisScript(): { site?: string; load: () => Promise<Mount> } {
  const script = document.currentScript;
  const source = script instanceof HTMLScriptElement ? script.src : '';
  const folder = new URL('.', source || document.baseURI).href;
  let loading: Promise<Mount> | undefined;

  return {
    site: source.startsWith('http') ? folder : undefined,
    load: () =>
      (loading ??= receive(`${folder}widget.js`, script?.nonce).catch((error: unknown) => {
        loading = undefined;
        throw error;
      })),
  };
}

function receive(src: string, nonce = ''): Promise<Mount> {
  const script = Object.assign(document.createElement('script'), { src, nonce });
  return new Promise<Mount>((resolve, reject) => {
    script.addEventListener(HANDOVER, (event) => resolve((event as CustomEvent<Mount>).detail));
    // Loading without a handover is a failure too: a portal's sign-in page, say.
    script.onload = script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}

/**
 * Classic scripts load from any origin without CORS, but cannot export. So each passes its exports
 * in an event on its own `<script>`, which needs no global.
 */
const HANDOVER = 'risk-tutor:handover';

export function handOver(detail: unknown) {
  document.currentScript?.dispatchEvent(new CustomEvent(HANDOVER, { detail }));
}

/** Call this while the script first runs, since `document.currentScript` is only set then. */
export function besideThisScript() {
  const script = document.currentScript as HTMLScriptElement | null;
  const source = script?.src ?? '';
  const folder = new URL('.', source || document.baseURI).href;
  return {
    site: source.startsWith('http') ? folder : undefined,
    load: <Handed>(file: string) => load(folder + file, script?.nonce) as Promise<Handed>,
  };
}

const loading: Record<string, Promise<unknown> | undefined> = {};

/** Fetches the script once, or again after a failure. */
function load(src: string, nonce = '') {
  return (loading[src] ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src, nonce });
    script.addEventListener(HANDOVER, (event) => resolve((event as CustomEvent).detail));
    // A script that loads but hands nothing over has failed too: a portal's sign-in page, say.
    script.onload = script.onerror = (event) => {
      script.remove();
      reject(event);
    };
    document.head.append(script);
  }).catch((error: unknown) => {
    loading[src] = undefined;
    throw error;
  }));
}

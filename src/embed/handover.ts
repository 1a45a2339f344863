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
    loaderOf: <Handed>(file: string) => loaderOf<Handed>(folder + file, script?.nonce),
  };
}

/** Fetches the script once, or again after a failure. */
function loaderOf<Handed>(src: string, nonce = ''): () => Promise<Handed> {
  let loading: Promise<Handed> | undefined;
  return () =>
    (loading ??= new Promise<Handed>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src, nonce });
      script.addEventListener(HANDOVER, (event) => resolve((event as CustomEvent<Handed>).detail));
      // A script that loads but hands nothing over, such as a Wi-Fi sign-in page, has failed too.
      script.onload = script.onerror = (event) => {
        script.remove();
        reject(event);
      };
      document.head.append(script);
    }).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

const sources = new Set<string>();
/** One sheet for each document, since a sheet cannot follow an element into an iframe. */
const sheets = new Map<Document, CSSStyleSheet>();

const allCss = () => [...sources].join('\n');

/** Each `import './Name.css'` becomes a call to this: see `app/build/styles.ts`. */
export function addStyles(css: string) {
  sources.add(css);
  for (const sheet of sheets.values()) sheet.replaceSync(allCss());
}

/** An adopted sheet is parsed once for all tutors and, unlike a `<style>`, passes a strict CSP. */
export function adoptStyles(root: Document | ShadowRoot) {
  for (const known of sheets.keys()) if (!known.defaultView) sheets.delete(known);
  const page = root.ownerDocument ?? root;
  if (!page.defaultView) return;
  const sheet = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
  if (!sheets.has(page)) sheet.replaceSync(allCss());
  sheets.set(page, sheet);
  root.adoptedStyleSheets = [sheet];
}

const sources = new Set<string>();
let sheet: CSSStyleSheet | undefined;

/** A component hands in its CSS as it loads. A plain import could not reach a shadow root. */
export function addStyles(css: string) {
  sources.add(css);
  sheet?.replaceSync([...sources].join('\n'));
}

/** An adopted sheet is parsed once for all tutors and, unlike a `<style>`, passes a strict CSP. */
export function adoptStyles(root: DocumentOrShadowRoot) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([...sources].join('\n'));
  }
  root.adoptedStyleSheets = [sheet];
}

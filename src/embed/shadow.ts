import shadowCss from './shadow.css?inline';

// Taking the values on the spot lets Vite leave the files' names out of the bundle.
const TUTOR_CSS = Object.values(
  import.meta.glob<string>('../{components,screens}/**/*.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
);

let sheet: CSSStyleSheet | undefined;

/** An adopted sheet is parsed once for all widgets and, unlike a `<style>`, passes a strict CSP. */
export function styledShadowOf(element: HTMLElement): ShadowRoot {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([shadowCss, ...TUTOR_CSS].join('\n'));
  }
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  return shadow;
}

import shadowCss from './shadow.css?inline';

const TUTOR_CSS = import.meta.glob<string>('../{components,screens}/**/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

let sheet: CSSStyleSheet | undefined;

/** An adopted sheet is parsed once for all widgets and, unlike a `<style>`, passes a strict CSP. */
export function styledShadowOf(element: HTMLElement): ShadowRoot {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([shadowCss, ...Object.values(TUTOR_CSS)].join('\n'));
  }
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  return shadow;
}

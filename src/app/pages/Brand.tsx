import { dieAt } from '../../components/drawing.js';
import { PRODUCT_NAME } from '../../text/product.js';

/** The red die of the tutor's own header. */
export const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><g transform="rotate(-10 60 60)">${dieAt('attacker', 5, 10, 10, 100)}</g></svg>`;

/** `home` is the relative path from the page to the site's folder. */
export function Brand({ home, link = home }: { readonly home: string; readonly link?: string }) {
  return (
    <a className="brand" href={link}>
      <img src={`${home}logo.svg`} alt="" width="29" height="29" />
      {PRODUCT_NAME}
    </a>
  );
}

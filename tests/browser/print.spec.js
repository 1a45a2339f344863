import { expect, test } from './fixtures.js';

for (const hash of ['#/rules', '#/rules/reference']) {
  test(`${hash} prints the quick reference on one sheet`, async ({ page, site }) => {
    await page.goto(site.url + hash);
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.quick-reference')).toBeVisible();
    for (const format of ['A4', 'Letter']) {
      const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
      const pdf = await page.pdf({ format, margin });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  });
}

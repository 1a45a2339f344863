import { control, expect, test } from './fixtures.js';
import { JOBS } from './jobs.js';

for (const [name, job] of Object.entries(JOBS)) {
  test(name, ({ page, site }) => {
    const reader = {
      open: (url) => page.goto(url),
      async tap(...names) {
        for (const it of names) await control(page, new RegExp(`(^|\\s)${it}($|\\.)`)).click();
      },
      type: (label, text) =>
        page.getByLabel(label, { exact: true }).filter({ visible: true }).pressSequentially(text),
      sees: (text) => expect(page.getByText(text).first()).toBeVisible(),
    };
    return job(reader, site);
  });
}

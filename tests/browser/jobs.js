import { pageWith } from './embed-host.js';

const keys = (attacker, defender) => [
  ...attacker.map((face) => `Add attacker die ${face}`),
  ...defender.map((face) => `Add defender die ${face}`),
];

/** The main jobs, for the browsers that do not run every test. A `reader` can open, tap, type and see. */
export const JOBS = {
  async 'the six steps'({ open, tap, sees }, site) {
    await open(site.url);
    await tap('Watch the six steps', ...Array(4).fill('Next step'));
    await sees('A common mistake:');
    await tap(...Array(3).fill('Next step'));
    await sees('Attacker loses 1 army. Defender loses 1 army.');
  },
  async 'three rolls'({ open, tap, type, sees }, site) {
    await open(`${site.url}#/battle`);
    await type('Attacker’s armies', '8');
    await type('Defender’s armies', '3');
    await tap(...keys([6, 3, 1], [6, 3]));
    await sees('Attacker loses 2 armies.');
    await tap('Next roll', ...keys([6, 5, 1], [4, 3]));
    await sees('Defender loses 2 armies.');
    await tap('Next roll', ...keys([5, 4, 2], [3]));
    await sees('Territory captured');
  },
  async 'a question'({ open, type, sees }, site) {
    await open(site.url);
    await type('Ask a rule or type a roll', 'who wins a tie');
    await sees('Ties go to the defender, so');
  },
  async 'a turn'({ open, tap, type, sees }, site) {
    await open(`${site.url}#/turn?box=current`);
    await type('Territories in all', '14');
    await tap('Trade a set for 4 armies', 'Card', 'Next turn');
    await type('Territories in all', '9');
    await tap('Trade a set for 6 armies');
    await sees('You get 9 armies.');
  },
  async 'a lesson'({ open, tap, sees }, site) {
    await open(`${site.url}#/learn/new-armies`);
    await tap('5 armies');
    await sees('Spare territories round up.');
    await tap('4 armies', 'Next', 'Peru, yours, 3 armies');
    await sees('Place 3 new armies.');
  },
  async 'a widget'({ open, tap, sees }, site) {
    site.pages['/host.html'] = pageWith(
      `<risk-tutor rule="ties" layout="board" loading="tap"></risk-tutor><script src="${site.url}embed.js"></script>`,
    );
    await open(`${site.origin}/host.html`);
    await tap('Tap to see why', 'Pause', 'Previous step');
    await sees('Step 4.');
  },
};

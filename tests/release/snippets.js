/** The snippets that the releases documented, as they now stand on other people's pages. */
export const SNIPPETS = {
  element: `<risk-tutor rule="ties" style="display:block;min-height:850px"><p>Ties go to the defender. <a href="https://example.com/risk/#/rules/ties">Try it</a></p></risk-tutor>
<script src="https://example.com/risk/embed.js" defer></script>`,
  attributes: `<risk-tutor attacker="6-4-1" defender="6-2" armies="5-3" theme="dark"></risk-tutor>
<risk-tutor
  attacker="3-2-1"
  defender="5-4"
  options="card-reroll,commander"
  changes="card-reroll.2.5,commander.1.6"
></risk-tutor>
<risk-tutor view="battle" attacker="10" defender="7" stop-at="3" variant="risiko"></risk-tutor>
<risk-tutor lesson="ties"></risk-tutor>
<script src="https://example.com/risk/embed.js" defer></script>`,
  event: `<risk-tutor view="roll"></risk-tutor>
<output id="losses"></output>
<script src="https://example.com/risk/embed.js" defer></script>
<script>
  document.addEventListener('verdict', ({ detail: { losses } }) => {
    document.querySelector('#losses').value = \`\${losses.attacker} and \${losses.defender}\`;
  });
</script>`,
  colors: `<style>
  risk-tutor {
    --risk-tutor-background: #ffffff;
    --risk-tutor-table: #1d4d2b;
    --risk-tutor-font: Verdana, sans-serif;
  }
</style>
<risk-tutor rule="pairing" theme="light"></risk-tutor>
<script src="https://example.com/risk/embed.js" defer></script>`,
  iframe: `<iframe
  id="tutor"
  src="https://example.com/risk/frame.html?attacker=6-4-1&amp;defender=6-2"
  title="Risk Dice Tutor"
  width="100%"
  height="900"
  style="border:0"
  allow="web-share; clipboard-write"
></iframe>
<script>
  addEventListener('message', ({ source, data }) => {
    const frame = document.querySelector('#tutor');
    if (source === frame.contentWindow && data.type === 'risk-tutor:height')
      frame.height = data.height;
  });
</script>`,
  light: `<risk-tutor rule="ties" layout="board" loading="tap" style="display:block;min-height:380px">Ties go to the defender. <a href="https://example.com/risk/rules/ties.html">Try it</a></risk-tutor>
<script src="https://example.com/risk/embed.js" defer></script><noscript><style>risk-tutor{min-height:0!important}</style></noscript>`,
  frames: `<iframe
  src="https://example.com/risk/frame.html?attacker=6-4-1&amp;defender=6-2"
  title="Risk Dice Tutor"
  width="100%"
  height="900"
  style="border:0"
  allow="web-share; clipboard-write"
></iframe>
<script>
  addEventListener('message', ({ source, data }) => {
    if (data?.type !== 'risk-tutor:height') return;
    for (const frame of document.querySelectorAll('iframe'))
      if (frame.contentWindow === source) frame.height = data.height;
  });
</script>`,
};

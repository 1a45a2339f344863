import peggy from 'peggy';
import type { Plugin } from 'vite';

/** Each token ends in a space, so adding one makes "v" match a whole word and not "vs". */
const wholeWords: peggy.Plugin = {
  use({ passes }) {
    const pass = peggy.compiler.visitor.build({
      literal(node) {
        node.value += ' ';
      },
    });
    passes.transform.unshift((ast) => pass(ast));
  },
};

/** Compiles an imported `.peggy` file. Its start rules are those whose names begin with "Read". */
export function grammar(): Plugin {
  return {
    name: 'grammar',
    transform: {
      filter: { id: /\.peggy$/ },
      handler: (source, id) =>
        peggy.generate(source, {
          output: 'source',
          format: 'es',
          grammarSource: id,
          allowedStartRules: source.match(/^Read\w+/gm) ?? [],
          plugins: [wholeWords],
        }),
    },
  };
}

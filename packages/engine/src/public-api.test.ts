import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { DOMINOES, SEATS } from './index.ts';

const ENTRIES = { '@42/engine': 'index.ts', '@42/engine/ai': 'ai/index.ts', '@42/engine/solver': 'solver/index.ts' };

/** Each export's type, and then every type of ours that those mention. */
function apiReport() {
  const files = Object.values(ENTRIES).map((file) => join(import.meta.dirname, file));
  const program = ts.createProgram(files, {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    types: [],
  });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const ours = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
  const types = ours.flatMap(({ statements }) =>
    statements.filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)),
  );
  const spelledOut = (words) => words.map((word) => `"${word}"`).join(' | ');
  const typeOf = (symbol) =>
    fullTypeOf(symbol).replaceAll(spelledOut(DOMINOES), 'Domino').replaceAll(spelledOut(SEATS), 'Seat');
  const fullTypeOf = (symbol) =>
    checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, ts.TypeFormatFlags.NoTruncation);

  function describe(exported) {
    const symbol = checker.getAliasedSymbol(exported);
    if (symbol.flags & ts.SymbolFlags.Class)
      return `class ${symbol.name} { ${[...symbol.members.values()]
        .filter(({ flags }) => flags & ts.SymbolFlags.Property)
        .map((member) => `${member.name}: ${typeOf(member)}`)
        .join('; ')} }`;
    return symbol.flags & ts.SymbolFlags.Value ? `const ${symbol.name}: ${typeOf(symbol)}` : `type ${symbol.name}`;
  }

  const sections = Object.keys(ENTRIES).map((name, index) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[index])));
    return [`# ${name}`, ...exports.map(describe).sort()].join('\n');
  });
  const shapes = new Set();
  const follow = (text) => {
    for (const node of types.filter(({ name }) => new RegExp(`\\b${name.text}\\b`).test(text))) {
      const shape = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^export /, '');
      if (!shapes.has(shape) && shapes.add(shape)) follow(shape);
    }
  };
  follow(sections.join());
  return `${[...sections, ['# Their types', ...[...shapes].sort()].join('\n')].join('\n\n')}\n`;
}

test('the public surface is the one in api-report.txt', async () => {
  await expect(apiReport()).toMatchFileSnapshot('../api-report.txt');
});

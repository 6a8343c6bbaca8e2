import { type CssNode, findAll, parse, walk } from 'css-tree';
import type { Kind, Notes, Source } from './types.ts';

const addressesIn = (node: CssNode, types: string[]): string[] =>
  findAll(node, ({ type }) => types.includes(type)).flatMap((found) =>
    found.type === 'Url' || found.type === 'String' ? found.value : [],
  );

/** `isAttribute` is for the text of a `style="…"`. A browser passes over bad CSS, and so does this. */
export function readStyles({ file, line, text, url }: Source, notes: Notes, isAttribute = false): void {
  function load(node: CssNode, kind: Kind, addresses: string[], isSure = true): void {
    if (addresses.length > 0)
      notes.load({ file, line: node.loc?.start.line ?? line, kind, addresses, base: url, isSure });
  }

  const context = isAttribute ? 'declarationList' : 'stylesheet';
  walk(parse(text, { context, line, positions: true, parseCustomProperty: true }), (node) => {
    if (node.type === 'Atrule' && /^import$/i.test(node.name)) {
      load(node, 'style sheet', addressesIn(node, ['Url', 'String']).slice(0, 1));
    } else if (node.type === 'Atrule' && /^font-face$/i.test(node.name)) {
      // A font lists its formats, and needs only one of them.
      load(node, 'font', addressesIn(node, ['Url']));
      return walk.skip;
    } else if (node.type === 'Declaration' && !/behavior$/i.test(node.property)) {
      // A library's style sheet has rules for much that a game never shows.
      for (const address of addressesIn(node, ['Url']))
        load(node, 'picture', [address], !file.endsWith('.min.css'));
    }
    return undefined;
  });
}

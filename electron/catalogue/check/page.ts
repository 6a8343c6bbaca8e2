import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { messageOf } from '../../system/errors.ts';
import { isRemote, parseUrl } from '../game-address.ts';
import { shortened } from './addresses.ts';
import { noteListener } from './controls.ts';
import { readScript } from './script.ts';
import { readStyles } from './styles.ts';
import type { Kind, Notes, Source } from './types.ts';

type Element = DefaultTreeAdapterTypes.Element;

const CLASSIC_SCRIPT = /^$|^(text|application)\/(x-)?(java|ecma)script$/;
const MEDIA: Record<string, Kind> = { audio: 'sound', video: 'video' };

/** In the page's order. It keeps a list of its own, since a page may be nested deeper than the stack. */
function* elementsOf(text: string): Generator<Element> {
  const waiting = parse(text, { sourceCodeLocationInfo: true }).childNodes.reverse();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!('tagName' in node)) continue;
    yield node;
    for (const child of [...node.childNodes].reverse()) waiting.push(child);
  }
}

const attributeOf = ({ attrs }: Element, wanted: string): string | undefined =>
  attrs.find(({ name }) => name === wanted)?.value;

function readImportMap({ file, line, text, base }: Source, notes: Notes): void {
  try {
    const { imports = {} } = JSON.parse(text) as { imports?: Record<string, string> };
    for (const [name, address] of Object.entries(imports))
      notes.imports.set(name, address.startsWith('/') ? address : (parseUrl(address, base)?.href ?? address));
  } catch (error) {
    notes.report({ file, line, isFault: true, text: `The import map is not JSON: ${messageOf(error)}.` });
  }
}

function readElement(element: Element, page: Source, notes: Notes): void {
  const { tagName, sourceCodeLocation: location } = element;
  const { file, base } = page;
  const attribute = (name: string): string | undefined => attributeOf(element, name);
  const lineOf = (name: string): number => location?.attrs?.[name]?.startLine ?? location?.startLine ?? 1;
  const part = (text: string, line: number): Source => ({ file, line, text, url: base, base });
  const [child] = element.childNodes;
  const content = part(child && 'value' in child ? child.value : '', location?.startTag?.endLine ?? 1);

  function load(name: string, kind: Kind, others: string[] = []): void {
    const addresses = [attribute(name) ?? [], others].flat();
    const takesOwnCopy = tagName === 'script' || tagName === 'link';
    if (addresses.length > 0)
      notes.load({ file, line: lineOf(name), kind, addresses, base, isSure: true, takesOwnCopy });
  }

  for (const { name, value } of element.attrs) {
    if (name === 'style') readStyles(part(value, lineOf(name)), notes, true);
    if (!/^on[a-z]+$/.test(name)) continue;
    noteListener(name.slice(2), { file, line: lineOf(name) }, notes.controls);
    readScript(part(value, lineOf(name)), 'handler', notes);
  }

  const type = attribute('type')?.trim().toLowerCase() ?? '';
  const media = Object.hasOwn(MEDIA, tagName) ? MEDIA[tagName] : undefined;
  if (tagName === 'script') {
    const kind = type === 'module' ? 'module' : 'script';
    if (type === 'importmap') readImportMap(content, notes);
    if (kind === 'script' && (!CLASSIC_SCRIPT.test(type) || attribute('nomodule') !== undefined)) return;
    if (attribute('src') === undefined) readScript(content, kind, notes);
    else load('src', kind);
  } else if (tagName === 'style') {
    readStyles(content, notes);
  } else if (tagName === 'link' && /\bstylesheet\b/i.test(attribute('rel') ?? '')) {
    load('href', 'style sheet');
  } else if (tagName === 'img' || (tagName === 'input' && type === 'image')) {
    const choices = attribute('srcset')?.split(/,\s+/) ?? [];
    load(
      'src',
      'picture',
      choices.map((choice) => choice.trim().replace(/\s.*/s, '')),
    );
  } else if (tagName === 'image' || tagName === 'use') {
    load('href', 'picture');
  } else if (media) {
    const sources = element.childNodes.flatMap((node) =>
      node.nodeName === 'source' ? (attributeOf(node, 'src') ?? []) : [],
    );
    load('src', media, sources);
    load('poster', 'picture');
  } else if (['iframe', 'frame', 'embed', 'object'].includes(tagName)) {
    const address = attribute('src') ?? attribute('data');
    if (!address || address === 'about:blank') return;
    const text = `The box shows no page inside another, so this <${tagName}> of ${shortened(address)} stays empty.`;
    notes.report({ file, line: lineOf('src'), isFault: true, text });
  } else if (tagName === 'meta' && /^refresh$/i.test(attribute('http-equiv') ?? '')) {
    const [, address] = /url\s*=\s*['"]?([^'"]+)/i.exec(attribute('content') ?? '') ?? [];
    load('url', 'page', address ? [address] : []);
  } else if (tagName === 'a' && /\.html?([?#]|$)/i.test(attribute('href') ?? '')) {
    // A link is no fault wherever it leads, but another of the game's own pages is checked too.
    const href = attribute('href') ?? '';
    const url = parseUrl(href, base);
    if (url && !isRemote(url))
      notes.load({ file, line: lineOf('href'), kind: 'page', addresses: [href], base, isSure: false });
  }
}

export function readPage(source: Source, notes: Notes): void {
  const elements = [...elementsOf(source.text)];
  const baseTag = elements.find((element) => element.tagName === 'base' && attributeOf(element, 'href'));
  const base = parseUrl((baseTag && attributeOf(baseTag, 'href')) ?? '', source.url) ?? source.url;
  for (const element of elements) readElement(element, { ...source, base }, notes);
}

// Parses a script, and says what its names and strings stand for, as far as that is known without running it.
import { type AnyNode, type Identifier, parse, type Program } from 'acorn';
import { full, simple, type SimpleVisitors } from 'acorn-walk';
import type { Finding, Source } from './types.ts';

/** A `handler` is an attribute such as `onclick`. `either` is for a file that may be a script or a module. */
export type ScriptType = 'script' | 'module' | 'handler' | 'either';

const GLOBAL_OBJECT = /^(window|self|globalThis|top|parent)\./;
const DEEPEST = 8;
const LONGEST_TEXT = 2000;

/** The program, or its syntax error. */
export function parseScript(source: Source, type: ScriptType): Program | Finding {
  const { file, line, text } = source;
  try {
    return parse(text, {
      ecmaVersion: 'latest',
      sourceType: type === 'module' ? 'module' : 'script',
      allowReturnOutsideFunction: type === 'handler',
      locations: true,
    });
  } catch (error) {
    if (type === 'either') return parseScript(source, 'module');
    const { message, loc, pos = 0 } = error as SyntaxError & { loc?: { line: number }; pos?: number };
    const place = { file, line: line + (loc?.line ?? 1) - 1 };
    if (/stack/i.test(message))
      return { ...place, isFault: false, text: 'This script is nested too deeply to check.' };
    let cause = `${message.replace(/ \(\d+:\d+\)$/, '')}.`;
    if (message.includes('sourceType'))
      cause = 'it uses import or export, so its <script> needs type="module".';
    else if (text.slice(pos).trim() === '')
      cause = 'it ends too soon. A closing bracket is probably missing.';
    else if (message.startsWith('Unexpected token'))
      cause = `"${/^([\w$]{1,30}|.)/su.exec(text.slice(pos, pos + 30))?.[0]}" is not expected here. Look just before it for a missing bracket, comma or quote.`;
    return { ...place, isFault: true, text: `A syntax error stops this whole script: ${cause}` };
  }
}

/** Such as `location.href`, with no `window.` before it. A part that is worked out as the script runs is `?`. */
export function nameOf(node: AnyNode): string {
  const parts: string[] = [];
  let part: AnyNode = node;
  for (; part.type === 'MemberExpression' && parts.length < DEEPEST; part = part.object)
    parts.unshift(!part.computed && part.property.type === 'Identifier' ? part.property.name : '?');
  return [part.type === 'Identifier' ? part.name : '?', ...parts].join('.').replace(GLOBAL_OBJECT, '');
}

export interface Known {
  text: string;
  /** False if more follows that cannot be known. */
  isWhole: boolean;
}

export interface Names {
  /** Every name that the script declares or assigns, in any scope. */
  declared: Set<string>;
  textOf(node: AnyNode | null | undefined): Known;
}

export function namesIn(program: Program): Names {
  const counts = new Map<string, number>();
  const values = new Map<string, AnyNode>();
  const count = (name: string): void => void counts.set(name, (counts.get(name) ?? 0) + 1);
  full(program, (node) => {
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init)
      values.set(node.id.name, node.init);
    if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression')
      count(nameOf(node.left));
    if (node.type === 'ImportSpecifier' || node.type === 'ImportDefaultSpecifier') count(node.local.name);
  });
  // acorn-walk visits a name that is being given a value as a pattern.
  simple(program, { VariablePattern: (node: Identifier) => count(node.name) } as SimpleVisitors<unknown>);

  function joined(parts: (AnyNode | string)[], depth: number): Known {
    let text = '';
    for (const part of parts) {
      const known = typeof part === 'string' ? { text: part, isWhole: true } : textOf(part, depth + 1);
      text += known.text;
      if (!known.isWhole || text.length > LONGEST_TEXT) return { text, isWhole: false };
    }
    return { text, isWhole: true };
  }

  function textOf(node: AnyNode | null | undefined, depth = 0): Known {
    if (!node || depth > DEEPEST) return { text: '', isWhole: false };
    if (node.type === 'Literal' && typeof node.value === 'string') return { text: node.value, isWhole: true };
    if (node.type === 'BinaryExpression' && node.operator === '+')
      return joined([node.left, node.right], depth);
    if (node.type === 'TemplateLiteral')
      return joined(
        node.quasis.flatMap(({ value }, at) => [value.cooked ?? '', node.expressions[at] ?? '']),
        depth,
      );
    const isConstant = node.type === 'Identifier' && counts.get(node.name) === 1;
    return textOf(isConstant ? values.get(node.name) : undefined, depth + 1);
  }

  return { declared: new Set(counts.keys()), textOf };
}

// An ESLint rule for code that a replay runs through. It allows a list, so that a new source of
// difference between machines is refused until someone has thought about it.
import { relative } from 'node:path';

/**
 * Files under apps/ that may use any maths, because no replay runs through them: the folders view/, ai/ and
 * kernel/, files named bot, art, picture or hand (such as `bot.ts` or `level-bot.ts`), and tests.
 */
export const INEXACT_FILES =
  '^apps/[^/]+/(view|ai|kernel)/|^apps/.*[/.-](bot|art|picture|hand)\\.ts$|^apps/.*\\.test\\.ts$';

/** The language defines each of these to the last bit. It lets sin, pow, hypot and the rest vary by engine. */
const EXACT_MATH = new Set([
  ...['abs', 'ceil', 'clz32', 'floor', 'fround', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'],
  ...['E', 'LN10', 'LN2', 'LOG10E', 'LOG2E', 'PI', 'SQRT1_2', 'SQRT2'],
]);

const PURE_GLOBALS = new Set([
  ...['undefined', 'NaN', 'Infinity', 'isFinite', 'isNaN', 'parseFloat', 'parseInt', 'structuredClone'],
  ...['Array', 'BigInt', 'Boolean', 'JSON', 'Map', 'Number', 'Object', 'RegExp', 'Set', 'String', 'Symbol'],
  ...['WeakMap', 'WeakSet', 'Error', 'RangeError', 'SyntaxError', 'TypeError', 'ArrayBuffer', 'DataView'],
  ...['Int8Array', 'Int16Array', 'Int32Array', 'Uint8Array', 'Uint8ClampedArray', 'Uint16Array'],
  ...['Uint32Array', 'Float32Array', 'Float64Array', 'BigInt64Array', 'BigUint64Array'],
]);

export const replayable = {
  meta: {
    type: 'problem',
    messages: {
      global: '{{name}} is not on the list of what gives the same result on every machine.',
      math: `Write Math.NAME in full, with one of: ${[...EXACT_MATH].join(', ')}.`,
      power: 'The result of ** differs between machines. Multiply, shift, or write the number out.',
      locale: "{{name}} depends on the machine's language.",
    },
  },
  create(context) {
    if (new RegExp(INEXACT_FILES).test(relative(context.cwd, context.filename))) return {};

    function checkGlobal({ identifier: node, isValueReference }) {
      const { name, parent } = node;
      if (!isValueReference || PURE_GLOBALS.has(name)) return;
      if (name !== 'Math') return context.report({ node, messageId: 'global', data: { name } });
      const isNamedInFull = parent.type === 'MemberExpression' && parent.object === node && !parent.computed;
      if (!isNamedInFull || !EXACT_MATH.has(parent.property.name))
        context.report({ node, messageId: 'math' });
    }

    return {
      'Program:exit'() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        [...through, ...variables.flatMap(({ references }) => references)].forEach(checkGlobal);
      },
      '[operator="**"], [operator="**="]': (node) => context.report({ node, messageId: 'power' }),
      'MemberExpression > Identifier.property[name=/^(toLocale|localeCompare)/]': (node) =>
        context.report({ node, messageId: 'locale', data: { name: node.name } }),
    };
  },
};

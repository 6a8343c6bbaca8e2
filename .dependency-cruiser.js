// The layers of docs/architecture.md, as rules for dependency-cruiser. Imports of types count too.
import { INEXACT_FILES } from './scripts/lint/replayable.js';

const TESTS = '\\.(test|spec)\\.ts$';
const PRODUCT = '^(firmware-protocol|apps|electron|renderer)/';
const NODE = { dependencyTypes: ['core'] };

const npm = (names) => ({ path: `(^|/)node_modules/(@types/)?(${names})/` });

/** Tests may reach across layers to set a scene, so only the rule against cycles holds for them. */
const forbid = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: { ...from, pathNot: [TESTS, ...[from.pathNot ?? []].flat()] },
  to,
});

/** Each layer may import only those before it. */
const layers = (root, names) =>
  names
    .slice(0, -1)
    .map((name, at) =>
      forbid(
        `${root}-layers`,
        'A layer imports only the layers under it.',
        { path: `^${root}/(${name})` },
        { path: `^${root}/(${names.slice(at + 1).join('|')})` },
      ),
    );

const HOST_JOBS = 'config|storage|catalogue|computer|server';
/** It knows nothing of the box's own config, and reads a game's tiltbox.toml too. */
const TOML_READER = '^electron/config/(tree|schema-reader|refusal|word-processor)\\.ts$';

export default {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    forbid(
      'product-stands-alone',
      'The product imports no test, benchmark or script.',
      { path: PRODUCT },
      { path: ['^(e2e|bench|scripts|docs)/', TESTS] },
    ),
    forbid(
      'protocol-imports-nothing',
      'The protocol is the lowest layer.',
      { path: '^firmware-protocol/' },
      { pathNot: '^firmware-protocol/' },
    ),

    forbid(
      'games-know-only-the-kit',
      'A game knows nothing of the host, the page or the wire.',
      { path: '^apps/' },
      {
        path: '^(electron|renderer|firmware-protocol)/',
        pathNot: '^firmware-protocol/(action|output)\\.ts$',
      },
    ),
    forbid(
      'no-other-game',
      'A game may import the kit, never another game. The kit imports no game.',
      { path: '^apps/([^/]+)/' },
      { path: '^apps/', pathNot: '^apps/(kit|$1)/' },
    ),
    forbid(
      'catalogue-holds-listings',
      "A game's code is loaded on demand, so the list of games imports only listings.",
      { path: '^apps/index\\.ts$' },
      { path: '^apps/(?!kit/)', pathNot: '^apps/.+/listing\\.ts$' },
    ),
    forbid(
      'no-game-in-the-platform',
      'The platform knows games only through apps/index.ts.',
      { path: '^(electron|renderer)/', pathNot: '^electron/cli/' },
      { path: '^apps/(?!kit/|index\\.ts$)' },
    ),
    forbid(
      'no-game-in-the-platform',
      'Only a command that is named after a game may import that game.',
      { path: '^electron/cli/([a-z0-9]+)' },
      { path: '^apps/(?!kit/|index\\.ts$)', pathNot: '^apps/$1/' },
    ),
    forbid(
      'views-belong-to-the-page',
      'Rules, AIs and the host run without a page.',
      { path: '^(apps|electron)/', pathNot: '^apps/[^/]+/view/' },
      { path: ['^apps/[^/]+/view/', npm('react|react-dom|zustand').path] },
    ),
    forbid(
      'rules-import-only-what-replays',
      'Bots, art and AIs may use inexact maths, so rules cannot depend on them.',
      { path: '^apps/[^/]+/(?!view/|ai/|kernel/)', pathNot: INEXACT_FILES },
      { path: INEXACT_FILES, dependencyTypesNot: ['type-only'] },
    ),

    ...layers('electron', [
      'system/',
      'ipc/',
      'bridge/',
      `(${HOST_JOBS})/`,
      'export/',
      'host',
      'shells/',
      'cli/',
    ]),
    forbid(
      'one-job-each',
      'These parts of the host meet only in host.ts.',
      { path: `^electron/(${HOST_JOBS})/` },
      { path: `^electron/(${HOST_JOBS})/`, pathNot: ['^electron/$1/', TOML_READER] },
    ),
    forbid(
      'messages-need-no-node',
      'The page imports electron/ipc/ too.',
      { path: '^electron/ipc/' },
      { path: '^electron/system/' },
    ),
    forbid(
      'host-imports-no-page',
      'The host only serves the page.',
      { path: '^electron/' },
      { path: '^renderer/' },
    ),
    forbid(
      'node-belongs-to-the-host',
      'This code runs in a page.',
      { path: '^(apps|renderer|electron/ipc)/' },
      NODE,
    ),
    forbid(
      'electron-belongs-to-its-shell',
      'Everything else also runs under plain Node.',
      { path: PRODUCT, pathNot: '^electron/shells/' },
      npm('electron'),
    ),

    ...layers('renderer', ['platform/', 'state/', 'play/', 'ui/', 'features/', 'app/']),
    forbid(
      'frame-stands-alone',
      "The script in a dropped-in game's frame shares nothing with the page but their messages.",
      { path: '^renderer/frame/' },
      { path: '^renderer/(?!frame/)' },
    ),
    forbid(
      'no-other-feature',
      'What two features share belongs in a layer under them.',
      { path: '^renderer/features/([^/]+)/' },
      { path: '^renderer/features/', pathNot: '^renderer/features/$1/' },
    ),
    forbid(
      'visitors-pages-stand-alone',
      "The phone's and the projector's pages go out over the network, so they hold none of the kiosk's code.",
      { path: '^renderer/remote/' },
      { path: '^renderer/(?!remote/)' },
    ),
    forbid(
      'page-uses-the-link',
      'The page reaches the host only by messages.',
      { path: '^renderer/' },
      { path: '^electron/(?!ipc/)' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    // The released game is checked where it is meant to stand, in a copy of the project.
    exclude: { path: '^e2e/fixtures/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
    skipAnalysisNotInRules: true,
  },
};

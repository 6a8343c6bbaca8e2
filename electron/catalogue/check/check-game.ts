// Reads a game as the box does, and follows everything that its index.html loads.
import { say } from '../../../apps/kit/say.ts';
import { decodeGameText } from '../game-text.ts';
import type { GameFile } from '../game-files.ts';
import { isRemote, leavesGame, parseUrl, urlOf } from '../game-address.ts';
import { ownCopyOf } from '../game-libraries.ts';
import { type ReadGame, readGame } from '../read-game.ts';
import { messageOf } from '../../system/errors.ts';
import { findTarget, shortened, type Target } from './addresses.ts';
import { controlFindings } from './controls.ts';
import { readPage } from './page.ts';
import { readScript } from './script.ts';
import { readStyles } from './styles.ts';
import type { Finding, Kind, Load, Notes, Source } from './types.ts';

export interface Verdict {
  /** Unset if the box would leave the game out. */
  game?: ReadGame;
  /** In the order of their files and lines. */
  findings: Finding[];
  hasScoreboard: boolean;
  /** The files with a script that was checked only for its syntax. */
  libraries: string[];
}

/** A load, with what it inherits from the file that asks for it. */
interface Queued extends Load {
  pageBase: URL;
}

const READERS: Partial<Record<Kind | 'script or module', (source: Source, notes: Notes) => void>> = {
  page: readPage,
  'style sheet': readStyles,
  script: (source, notes) => readScript(source, 'script', notes),
  'script or module': (source, notes) => readScript(source, 'either', notes),
  module: (source, notes) => readScript(source, 'module', notes),
  worker: (source, notes) => readScript({ ...source, base: source.url }, 'either', notes),
};

function manifestFindings({ warning, find }: ReadGame): Finding[] {
  if (!warning) return [];
  const [, line] = /\bline (\d+): /.exec(say(warning)) ?? [];
  const text = say(warning).replace(`line ${line}: `, '');
  const file = (find('tiltbox.toml') ?? find('tiltbox.toml.txt'))?.path;
  return [{ file, line: line ? Number(line) : undefined, isFault: true, text }];
}

function targetOf(game: ReadGame, load: Load, written: string, imports: Notes['imports']): Target {
  let address = written;
  if (load.isImport && !/^(\.{0,2}\/|[a-z]+:)/i.test(written)) {
    const names = [...imports.keys()].filter((name) =>
      name.endsWith('/') ? written.startsWith(name) : written === name,
    );
    const [name] = names.sort((a, b) => b.length - a.length);
    const advice = `Put its file in the game's folder, and import that by a path that starts with ./`;
    if (name === undefined)
      return { fault: `A browser cannot import "${shortened(written)}" by name. ${advice}` };
    address = imports.get(name) + written.slice(name.length);
  }
  const target = findTarget(game, address, load.base, load.kind);
  const url = parseUrl(address, load.base);
  const copy = load.takesOwnCopy && leavesGame(address, load.base) && ownCopyOf(address, game.files);
  if (copy) return { file: copy };
  if (!target.fault || !url || isRemote(url)) return target;
  const ending = `/${address.replace(/^\.?\//, '').toLowerCase()}`;
  const elsewhere =
    (load.mayHaveFolder || load.isGuess) &&
    game.files.find(({ path }) => path.toLowerCase().endsWith(ending));
  if (elsewhere) return { file: elsewhere };
  return load.isGuess ? {} : target;
}

async function examine(game: ReadGame): Promise<Verdict> {
  const findings = manifestFindings(game);
  const dialogs: [string, Finding][] = [];
  const [sure, unsure]: [Queued[], Queued[]] = [[], []];
  const seen = new Set<GameFile>();
  const shared = {
    declared: new Set<string>(),
    imports: new Map<string, string>(),
    controls: { keys: new Map(), mentioned: new Set<string>() },
    libraries: new Set<string>(),
    api: new Set<string>(),
  };

  /** What is wrong in a file that may never be loaded is only a warning. */
  async function read(file: GameFile, kind: Kind, base: URL, isSure: boolean): Promise<void> {
    const reader = READERS[kind === 'script' && !isSure ? 'script or module' : kind];
    if (!reader || seen.has(file)) return;
    seen.add(file);
    const weighed = (finding: Finding): Finding => ({ ...finding, isFault: finding.isFault && isSure });
    const notes: Notes = {
      ...shared,
      report: (finding) => void findings.push(weighed(finding)),
      dialog: (name, finding) => void dialogs.push([name, weighed(finding)]),
      load(load) {
        const pageBase = kind === 'page' ? load.base : base;
        (isSure && load.isSure ? sure : unsure).push({ ...load, pageBase, isSure: isSure && load.isSure });
      },
    };
    try {
      const text = decodeGameText(await file.read(), game.charset);
      reader({ file: file.path, line: 1, text, url: urlOf(file.path), base }, notes);
    } catch (error) {
      // The stack runs out on a script that a browser may well run.
      const isFault = !(error instanceof RangeError);
      notes.report({ file: file.path, isFault, text: `This file could not be checked: ${messageOf(error)}` });
    }
  }

  await read(game.startPage, 'page', urlOf(''), true);
  const reported = new Set<string>();
  for (let load; (load = sure.pop() ?? unsure.pop());) {
    const { file, line, kind, pageBase, isSure, addresses } = load;
    const targets = addresses.map((address) => targetOf(game, load, address, shared.imports));
    const [target] = [...targets.filter(({ fault }) => !fault), ...targets];
    if (target?.file) await read(target.file, kind, pageBase, isSure);
    if (!target?.fault || (load.isGuess && addresses.some((address) => reported.has(address)))) continue;
    for (const address of addresses) reported.add(address);
    findings.push({ file, line, isFault: isSure, text: target.fault });
  }

  for (const [name, finding] of dialogs) if (!shared.declared.has(name)) findings.push(finding);
  findings.push(...controlFindings(shared.controls, game.details));
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return {
    game,
    findings: [...distinct.values()].sort(
      (a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0),
    ),
    hasScoreboard: shared.api.has('score') || shared.api.has('gameOver') || Boolean(game.details.storedScore),
    libraries: [...shared.libraries],
  };
}

export async function checkGame(path: string): Promise<Verdict> {
  const { game, reason } = await readGame(path);
  if (game) return examine(game);
  return { findings: [{ isFault: true, text: say(reason) }], hasScoreboard: false, libraries: [] };
}

// Gathers each language's catalogues into one file, so that a box fetches only the language that it shows.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENGLISH, LANGUAGES } from '../../apps/kit/languages.ts';
import type { Catalogue } from '../../apps/kit/text.ts';

const OUT = 'dist/web/languages';
const ROOTS = ['apps', 'electron', 'renderer'];

export interface CatalogueFile {
  /** The name that `defineWords` gives it. */
  name: string;
  /** The path of its English. */
  path: string;
}

export function sourceFiles(): string[] {
  return ROOTS.flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => join(root, path)),
  );
}

/** Finds each `defineWords('name', english)` whose `english` is imported from a `*.en.json`. */
export function findCatalogues(): CatalogueFile[] {
  return sourceFiles()
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => {
      const source = readFileSync(file, 'utf8');
      const imports = [...source.matchAll(/import (\w+) from ['"](.+?\.en\.json)['"]/g)];
      return [...source.matchAll(/defineWords\(\s*['"](.+?)['"],\s*(\w+)/g)].flatMap(([, name, variable]) => {
        const path = imports.find(([, imported]) => imported === variable)?.[2];
        return name && path ? [{ name, path: join(dirname(file), path) }] : [];
      });
    });
}

export const pathIn = (tag: string, { path }: CatalogueFile): string =>
  path.replace(/en\.json$/, `${tag}.json`);

/** An empty catalogue if there is no such file. A key that starts with @ is a note for the tests. */
export function readCatalogue(path: string): Catalogue {
  if (!existsSync(path)) return {};
  try {
    // TextDecoder drops the byte-order mark that Windows editors add.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))) as Catalogue;
  } catch (cause) {
    throw new Error(`${path} must be JSON, saved as UTF-8: ${(cause as Error).message}`, { cause });
  }
}

/** One language's phrases, by the name of their catalogue and without the notes for the tests. */
export function translationsOf(tag: string, catalogues: CatalogueFile[]): Record<string, Catalogue> {
  return Object.fromEntries(
    catalogues.map((file) => {
      const entries = Object.entries(readCatalogue(pathIn(tag, file)));
      return [file.name, Object.fromEntries(entries.filter(([key]) => !key.startsWith('@')))];
    }),
  );
}

export function buildLanguages(): void {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  const catalogues = findCatalogues();
  for (const { tag } of LANGUAGES.filter((language) => language !== ENGLISH)) {
    writeFileSync(join(OUT, `${tag}.json`), JSON.stringify(translationsOf(tag, catalogues)));
  }
}

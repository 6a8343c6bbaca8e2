// Large libraries that most launches never use. Each is built into a file of its own, which is read on first use.
// import() would not do: text is decoded in synchronous code, and Electron's bundle cannot be split.
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** The exports that the host uses of each. Every one is a function, or an object of functions. */
const LIBRARIES_APART: Record<string, string[]> = {
  'acorn-walk': ['full', 'simple'],
  acorn: ['parse'],
  'css-tree': ['findAll', 'parse', 'walk'],
  'csv-stringify/sync': ['stringify'],
  entities: ['decodeHTML', 'escapeUTF8'],
  'iconv-lite': ['default'],
  jschardet: ['chardet'],
  parse5: ['parse'],
  selfsigned: ['generate'],
  yauzl: ['default'],
};

const fileOf = (library: string): string => `library-${library.replace('/', '-')}.cjs`;

/** A module with the library's exports, each of which loads the real one when it is called or looked into. */
function standIn(library: string, names: string[]): string {
  const exports = names.map(
    (name, at) => `const part${at} = part('${name}'); export { part${at} as ${name} };`,
  );
  return `let library;
    const real = (name) => (library ??= require('./${fileOf(library)}'))[name];
    const part = (name) => new Proxy(() => {}, {
      get: (_, key) => real(name)[key],
      apply: (_, self, args) => real(name).apply(self, args),
    });
    ${exports.join('\n')}`;
}

/** For a bundle that has `require`, in a folder that `buildLibrariesApart` fills. */
export const librariesApart: Plugin = {
  name: 'libraries-apart',
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(LIBRARIES_APART).join('|')})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'apart' }));
    bundler.onResolve({ filter: /./, namespace: 'apart' }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter, namespace: 'apart' }, ({ path }) => ({
      contents: standIn(path, LIBRARIES_APART[path] ?? []),
    }));
  },
};

export async function buildLibrariesApart(options: BuildOptions, folder: string): Promise<void> {
  await Promise.all(
    Object.entries(LIBRARIES_APART).map(([library, names]) =>
      build({
        ...options,
        stdin: { contents: `export { ${names.join(', ')} } from '${library}';`, resolveDir: '.' },
        format: 'cjs',
        outfile: `${folder}/${fileOf(library)}`,
      }),
    ),
  );
}

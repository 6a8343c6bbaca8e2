// Reads a heap snapshot, and tells the program's own objects from V8's and from those of the browser or Node.
import type { CDPSession } from '@playwright/test';

/** The parts of V8's format that are read here. `nodes` is one flat list, with `node_fields` for each object. */
interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[], ...unknown[]] } };
  nodes: number[];
  strings: string[];
}

export type Owner = 'own' | 'engine' | 'native';

export interface Heap {
  bytes: Record<Owner, number>;
  /** The program's own objects, by class or by kind of value. */
  classes: Map<string, { count: number; bytes: number }>;
  /** Elements that something still holds though they are not in the document. */
  detached: number;
  /** Pictures outside the document. Their pixels are in no heap. */
  bitmaps: number;
}

/** Compiled code, bytecode, type feedback and hidden classes, which V8 makes and drops as it sees fit. */
const ENGINE_TYPES = ['code', 'object shape', 'hidden'];
/** The contents of a typed array, which V8 files with the native objects. */
const BUFFER = 'system / JSArrayBufferData';
const BITMAPS = ['OffscreenCanvas', 'ImageBitmap'];
const DETACHED = 2;

function ownerOf(type: string, name: string): Owner {
  if (name === BUFFER) return 'own';
  if (ENGINE_TYPES.includes(type)) return 'engine';
  return type === 'native' || type === 'synthetic' ? 'native' : 'own';
}

export function readHeap(text: string): Heap {
  const { snapshot, nodes, strings } = JSON.parse(text) as Snapshot;
  const fields = snapshot.meta.node_fields;
  const [types] = snapshot.meta.node_types;
  const heap: Heap = {
    bytes: { own: 0, engine: 0, native: 0 },
    classes: new Map(),
    detached: 0,
    bitmaps: 0,
  };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const field = (name: string): number => nodes[at + fields.indexOf(name)] ?? 0;
    const [type = '', name = '', bytes] = [types[field('type')], strings[field('name')], field('self_size')];
    const owner = ownerOf(type, name);
    heap.bytes[owner] += bytes;
    if (field('detachedness') === DETACHED) heap.detached++;
    if (type === 'native' && BITMAPS.includes(name)) heap.bitmaps++;
    if (owner !== 'own') continue;
    const kind = type === 'object' || name === BUFFER ? name : `(${type})`;
    const before = heap.classes.get(kind) ?? { count: 0, bytes: 0 };
    heap.classes.set(kind, { count: before.count + 1, bytes: before.bytes + bytes });
  }
  return heap;
}

/** The text of a .heapsnapshot file. Taking it collects all garbage first. */
export async function takeSnapshot(session: CDPSession): Promise<string> {
  const chunks: string[] = [];
  const add = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', add);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', add);
  return chunks.join('');
}

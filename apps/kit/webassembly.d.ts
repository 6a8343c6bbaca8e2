// TypeScript declares WebAssembly only with the DOM, though every runtime has it. This is the part in use.
declare namespace WebAssembly {
  interface Memory {
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }
  interface Instance {
    readonly exports: Record<string, unknown>;
  }
  type Module = object;
  type Imports = Record<string, Record<string, unknown>>;
  const Module: new (bytes: ArrayBuffer | ArrayBufferView) => Module;
  const Instance: new (module: Module, imports?: Imports) => Instance;
  function compile(bytes: ArrayBuffer | ArrayBufferView): Promise<Module>;
  function instantiate(module: Module, imports?: Imports): Promise<Instance>;
}

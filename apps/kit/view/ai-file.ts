/** Fetches a built kernel (`NAME.wasm`) or its data (`NAME.bin`). */
export async function fetchAiFile(name: string): Promise<ArrayBuffer> {
  const response = await fetch(`/ai/${name}`);
  if (!response.ok) throw new Error(`${name} did not load (HTTP ${response.status}).`);
  return response.arrayBuffer();
}

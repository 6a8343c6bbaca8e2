import { NO_GPU } from '../../electron/ipc/outputs.ts';

/** The name of the GPU that the browser draws with, or that it has none. */
export function describeGpu(): string {
  const gl = document.createElement('canvas').getContext('webgl');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  if (!gl || !info) return NO_GPU;
  const name = String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe/i.test(name) ? `${NO_GPU} (${name})` : name;
}

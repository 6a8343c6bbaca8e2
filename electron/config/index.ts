export type { Config } from './config.ts';
export { DEFAULT_CONFIG } from './parse.ts';
export { loadConfig, readConfigFile } from './load.ts';
export { resolveBox } from './resolve.ts';
export { describeConfig } from './describe.ts';

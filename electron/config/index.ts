export { type Config, DEFAULT_CONFIG } from './config.ts';
export { loadConfig, readConfigFile } from './load.ts';
export { resolveBox } from './resolve.ts';
export { describeConfig } from './describe.ts';

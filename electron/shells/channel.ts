/** The one IPC channel between Electron's main process and the preload. */
export const CHANNEL = 'tiltbox';

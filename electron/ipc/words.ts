// What the host has to say on screen. The catalogues are here because the page draws them.
import { defineWords } from '../../apps/kit/text.ts';
import devices from './words/devices.en.json' with { type: 'json' };
import host from './words/host.en.json' with { type: 'json' };
import storage from './words/storage.en.json' with { type: 'json' };

export const deviceWords = defineWords('devices', devices);
export const hostWords = defineWords('host', host);
export const storageWords = defineWords('storage', storage);

import type { AssetCheck } from '../../kit/assets.ts';
import { loadSkins } from './skins.ts';

const checkSkins: AssetCheck = async (access) => void (await loadSkins(access));

export default checkSkins;

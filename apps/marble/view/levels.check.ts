import type { AssetCheck } from '../../kit/assets.ts';
import { loadOwnLevels } from './own-levels.ts';

const checkLevels: AssetCheck = async (access) => void (await loadOwnLevels(access));

export default checkLevels;

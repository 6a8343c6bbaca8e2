import { moduleFor } from './module.tsx';

export default moduleFor('p2048');

import { moduleFor } from './module.tsx';

export default moduleFor('classic');

import { reachGoal, type Deeds } from '../deeds.ts';

export default { deeds: [reachGoal('key')] } satisfies Deeds;

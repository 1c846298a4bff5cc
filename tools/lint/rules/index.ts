import { TEXT_RULES } from './text-rules.ts';
export const RULES = Object.values(TEXT_RULES);

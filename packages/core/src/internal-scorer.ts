// The part of internal.ts that scoring one sheet needs. `parlor bowling` loads only this, since the
// games' tables take longer to build than the rest of its run.
export { MISS_ORDERS, TEN_MEANINGS } from './bowling/cells/habits.ts';
export { pointAt } from './bowling/pointer.ts';
export { BOWLING_RULES, type BowlingRules } from './bowling/rules.ts';
export { scoreSheet } from './bowling/sheet.ts';
export { LIMITS } from './limits.ts';
export { DATE_ORDERS } from './room/shared-settings.ts';

// These benchmarks drive the tests' own stand-ins, and like them go without annotations.
import type { Figure } from '../measure.ts';

export const endToEnd: Record<string, () => Promise<Figure[]>>;

// For the question bank, which draws pictures of its own in the same manner.
export { die } from './die.ts';
export { drawable, measure } from './glyphs.ts';
export { box, type Child, element, group, label, type Markup } from './svg.ts';
export { COLOR, SMALLEST_TEXT } from './theme.ts';

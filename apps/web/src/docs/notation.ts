/** Ways to write a bowling game, each with an example and the score that it has so far. */
export const NOTATIONS = [
  { kind: 'One mark for each ball', sheet: 'XX801044XXXXX3/', total: 196 },
  { kind: 'Frames apart, by spaces, commas or bars', sheet: 'X 7/ 9-', total: 48 },
  { kind: 'Pins of each ball', sheet: '10,7,3,9,0', total: 48 },
  { kind: 'Pins by frame', sheet: '[[10],[7,3],[9,0]]', total: 48 },
  { kind: 'A split, in brackets', sheet: '(8)/ 72', total: 26 },
];

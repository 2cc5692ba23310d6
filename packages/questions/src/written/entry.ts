export type Entry = readonly [
  difficulty: number,
  text: string,
  right: string,
  ...wrong: [string, string, string],
];

export type WrittenQuestion = readonly [
  difficulty: number,
  text: string,
  right: string,
  ...wrong: [string, string, string],
];

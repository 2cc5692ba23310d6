export interface Question {
  readonly text: string;
  readonly right: string;
  /** Two or three. */
  readonly wrong: readonly string[];
  /** From 1, the easiest, to 5. */
  readonly difficulty: number;
}

export interface BankQuestion extends Question {
  /** Stays the same from build to build, since it records what a player has seen. */
  readonly id: string;
  readonly subject: string;
  /**
   * Questions of one kind are made alike, as "which flag is this" are. A show avoids repeating a
   * kind.
   */
  readonly kind: string;
  /** If the question has a picture: words for it that do not give the answer away. */
  readonly picture?: string;
}

/** The `viewBox` of every question's picture. */
export const PICTURE_SIZE = { width: 400, height: 260 } as const;

import type { Dollars } from '../money/money.ts';
import type { Asked, Letter, Mode, Show, ShowEnding } from './show.ts';

/** How many shows have paid a player on one UTC day. */
export interface PaidShows {
  readonly day: number;
  readonly count: number;
}

/** `number` is the question that a move was meant for. */
export type TriviaMove =
  | {
      readonly move: 'answer';
      readonly choice: Letter;
      readonly number?: number | undefined;
      /** When the player answered, if a trusted go-between says so. */
      readonly at?: number | undefined;
    }
  | { readonly move: 'reveal' | 'next' | 'end'; readonly number?: number | undefined }
  | { readonly move: 'collect' };

export interface QuestionView {
  number: number;
  text: string;
  subject: string;
  choices: readonly string[];
  picture: string | null;
  pictureDescription: string | null;
}

export interface ShowView {
  mode: Mode;
  /** Null until the show is over. */
  ending: ShowEnding | null;
  ladder: readonly Dollars[];
  /** Whether the show pays the viewer, or would if they answered. */
  pays: boolean;
  question: QuestionView | null;
  last:
    | (QuestionView & { answer: Letter; choice: Letter | null; right: boolean; counts: number[] })
    | null;
  marks: boolean[];
  rightCount: number;
  prize: Dollars | null;
  party: {
    deadline: string | null;
    answered: number;
    players: number;
    /** False if the room had no paying shows when the party began. */
    hasPrizes: boolean;
    /** Whether each player must collect their prize, as in the first release's parties. */
    collects: boolean;
    scores: { rank: number; name: string; right: number; prize: Dollars | null }[];
  } | null;
}

export interface Trivia {
  state: Show;
  options: {
    readonly mode: Mode;
    readonly questions: readonly Asked[];
    readonly relayed?: boolean | undefined;
  };
  move: TriviaMove;
  view: ShowView;
  settings: {
    readonly trivia: boolean;
    /** The show's prize for 0 to 5 right answers. */
    readonly ladder: readonly Dollars[];
    /** How many shows a day pay each player. */
    readonly paidShows: number;
  };
  tally: PaidShows;
  reason: 'trivia-prize';
}

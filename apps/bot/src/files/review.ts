import type { Doubt } from '@parlor/client';
import { Declined, type Reply } from '../discord/command.ts';
import { download } from '../discord/download.ts';
import type { Attached } from '../discord/options.ts';
import type { Decision } from './decisions.ts';
import type { FileJob, FileOptions } from './job.ts';

// A custom_id is too short for a file and the answers about it, so both are attached to the bot's
// own message. That message is always private: a pack holds its answers, and a league's unused
// columns may hold addresses.

/** What the message's controls are for. */
export type View =
  | { readonly name: 'overview' }
  | { readonly name: 'column'; readonly heading: string }
  | { readonly name: 'question'; readonly doubt: Doubt }
  | { readonly name: 'finished' };

/** How far the user has come with a file. */
export interface Review {
  /** Rises with each edit. The controls carry it too, so that an outdated press is noticed. */
  readonly revision: number;
  readonly options: FileOptions;
  readonly decisions: readonly Decision[];
  readonly wasSaved: boolean;
  readonly view: View;
  /** Which of the file's columns the menu of columns lists. */
  readonly page: number;
  /** The doubts that the menus name by their place in this list. */
  readonly offered: readonly Doubt[];
}

/** The file as it came with a command, or as the pressed message already has it. */
export type Copy = { readonly name: string; readonly bytes: Uint8Array } | { readonly id: string };

export interface StoredReview {
  readonly review: Review;
  /** The id of the review's attachment, which no other revision has. */
  readonly id: string;
  readonly copy: Attached;
}

const FORMAT = 1;
const REVIEW_NAME = 'your-answers.json';
/** Discord drops some characters from a file's name, but leaves these. */
const COPY_PREFIX = 'copy-of-';
const LARGEST_REVIEW = 2 ** 20;

export function newReview(options: FileOptions): Review {
  return {
    revision: 0,
    options,
    decisions: [],
    wasSaved: false,
    view: { name: 'overview' },
    page: 0,
    offered: [],
  };
}

/** Makes a message carry a review and its file. */
export function withReview(message: Reply, review: Review, copy: Copy): Reply {
  const stored = { name: REVIEW_NAME, bytes: JSON.stringify({ format: FORMAT, review }) };
  const files = [...(message.files ?? []), stored];
  if ('id' in copy) return { ...message, files, keep: [copy.id], audience: 'player' };
  return {
    ...message,
    files: [{ name: COPY_PREFIX + copy.name, bytes: copy.bytes }, ...files],
    audience: 'player',
  };
}

export async function loadReview(
  job: FileJob,
  attachments: readonly Attached[],
): Promise<StoredReview> {
  const sendAgain = `Send it again with \`${job.command}\`.`;
  const copy = attachments.find(({ name }) => name.startsWith(COPY_PREFIX));
  const stored = attachments.find(({ name }) => name === REVIEW_NAME);
  if (!copy || !stored) {
    throw new Declined(`That file was cancelled or is gone, so nothing was changed. ${sendAgain}`);
  }

  const text = new TextDecoder().decode(await download(stored, LARGEST_REVIEW));
  const { format, review }: { format: number; review: Review } = JSON.parse(text);
  if (format !== FORMAT) {
    throw new Declined(`That file was sent to another version of Parlor. ${sendAgain}`);
  }
  return { review, id: stored.id, copy };
}

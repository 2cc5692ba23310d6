import { type Api, ApiProblem, type Doubt, type Reading } from '@parlor/client';
import { answersOf, type Decision } from './decisions.ts';
import type { FileJob, Forecast, SentFile } from './job.ts';

/** Why the API will not take a file as it now reads it. */
export interface Refused {
  readonly reason: string;
  readonly reading: Reading;
}

export interface Preview {
  readonly reading: Reading;
  /** Why the job cannot be finished yet, if it cannot. */
  readonly refusal?: string;
  /** For a refused file, this supposes the first choice for each doubt. */
  readonly forecast?: Forecast | undefined;
}

/** Each round of supposed answers can raise more doubts, and sends the whole file again. */
const MOST_SUPPOSITIONS = 2;

/** A refusal that comes with a reading may be mended by answers. Anything else is thrown on. */
export function refusedReading(error: unknown): Refused {
  if (error instanceof ApiProblem && error.reading) {
    return { reason: error.message, reading: error.reading };
  }
  throw error;
}

function firstChoices(doubts: readonly Doubt[]): Decision[] {
  return doubts.flatMap(({ choices: [first] }) => (first ? [{ answers: first.answers }] : []));
}

async function supposedForecast(
  job: FileJob,
  api: Api,
  file: SentFile,
  reading: Reading,
): Promise<Forecast | undefined> {
  let { answers } = file;
  let { doubts } = reading;
  for (let round = 0; round < MOST_SUPPOSITIONS && doubts.length > 0; round++) {
    answers = answersOf([{ answers }, ...firstChoices(doubts)]);
    try {
      return await job.preview(api, { ...file, answers });
    } catch (error) {
      // These answers are not the user's, so a refusal of them only costs the preview.
      if (!(error instanceof ApiProblem)) throw error;
      doubts = error.reading?.doubts ?? [];
    }
  }
  return undefined;
}

export async function previewRefused(
  job: FileJob,
  api: Api,
  file: SentFile,
  refused: Refused,
): Promise<Preview> {
  const { reading, reason } = refused;
  return { reading, refusal: reason, forecast: await supposedForecast(job, api, file, reading) };
}

export async function previewFile(job: FileJob, api: Api, file: SentFile): Promise<Preview> {
  const result = await job.preview(api, file).catch(refusedReading);
  if ('reason' in result) return previewRefused(job, api, file, result);
  return { reading: result.reading, forecast: result };
}

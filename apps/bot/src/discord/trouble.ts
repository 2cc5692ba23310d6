import { ApiProblem } from '@parlor/client';
import { Declined, privately, type Reply } from './command.ts';
import { plain } from './text.ts';

/** What to tell the player when a command throws. */
export function explain(error: unknown): Reply {
  if (error instanceof Declined) return privately(error.message);
  if (!(error instanceof ApiProblem)) {
    console.error(error);
    return privately('Something went wrong on my side. Please try again.');
  }
  if (error.code === 'too-fast') {
    return privately(
      'You are quicker than the dice! Take a breather, and try again in a minute. Nothing was lost.',
    );
  }
  if (error.code === 'unauthorized') {
    console.error("The API refused the bot's key. PARLOR_SERVICE_KEY must be the same for both.");
    return privately("Parlor's server does not accept this bot. Please tell whoever runs it.");
  }
  if (error.code === 'unavailable' && error.transient) {
    return privately(
      `${plain(error.message)} Your games and wallet are kept, but check whether this last step counted.`,
    );
  }
  if (error.transient && error.code !== 'busy') {
    return privately(
      "Parlor's server is not answering, though I tried several times. That may or may not have counted, but " +
        'never twice. Try again in a minute: your games and wallet are kept.',
    );
  }
  return privately(plain(error.message));
}

/** Logs only the message, since the errors of discord.js hold the interaction's token. */
export function logUndelivered(error: unknown): void {
  const reason = error instanceof Error ? error.message : error;
  console.error(`A reply did not reach Discord: ${reason}`);
}

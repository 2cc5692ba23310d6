import { InteractionContextType } from 'discord-api-types/v10';
import { type Command, slashCommand, UNKNOWN } from '../discord/command.ts';
import { requireServer } from '../discord/guards.ts';
import { linkMessage } from './link.ts';

export const web: Command = {
  definition: slashCommand(
    'web',
    'Play in a browser with your wallet here, or sign your browsers out',
  ).setContexts(InteractionContextType.Guild),
  usualAudience: 'player',

  run: (asked) => linkMessage(asked),

  orderOf: ([action]) => (action === 'open' ? 'at-once' : undefined),

  async press(pressed, [action, page, game]) {
    if (action === 'open' && page && game) return linkMessage(pressed, { page, game });
    if (action !== 'end') return UNKNOWN;
    requireServer(pressed.interaction);
    await pressed.api.endSignIns();
    return {
      content: 'Your browsers are signed out of this server, and your unused links no longer work.',
    };
  },
};

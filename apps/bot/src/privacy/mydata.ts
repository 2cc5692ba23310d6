import { type Command, privately, slashCommand } from '../discord/command.ts';
import { button, rows } from '../discord/components.ts';
import { packed } from '../discord/upload.ts';

export const mydata: Command = {
  definition: slashCommand('mydata', 'Get a copy of all that Parlor stores about you, or erase it'),
  usualAudience: 'player',

  async run({ interaction, api }) {
    return {
      ...privately('Here is all that Parlor stores about you, in every server.'),
      files: [await packed('parlor-data.json', await api.exportMe())],
      rows: rows(button('Erase my data', ['mydata', interaction.user.id, 'ask'], 'danger')),
    };
  },

  async press({ interaction, api }, [owner = '', action]) {
    if (interaction.user.id !== owner) return privately("That is another player's button.");
    if (action === 'keep') return { content: 'Nothing was erased.' };
    if (action === 'erase') {
      await api.eraseMe();
      return { content: 'Your data is erased.' };
    }
    return {
      content:
        '**Erase your money, results and saved games in every server?** This cannot be undone, ' +
        'and coming back does not bring a new opening balance.',
      rows: rows(
        button('Yes, erase it all', ['mydata', owner, 'erase'], 'danger'),
        button('Keep it', ['mydata', owner, 'keep']),
      ),
    };
  },
};

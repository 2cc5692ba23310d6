import type { Answer } from '@parlor/client';
import { BOWLING_RULES, LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/pictures';
import { oneOf, type Reply } from '../discord/command.ts';
import { button, rows } from '../discord/components.ts';
import { download } from '../discord/download.ts';
import { requireManager } from '../discord/guards.ts';
import { report } from '../discord/report.ts';
import type { Subcommand } from '../discord/subcommands.ts';
import { rulesOption } from './messages.ts';

type Line = Answer<'scoreFile'>['games'][number];

function describeLine(line: Line): string {
  const start = `Line ${line.line}${line.player ? `, ${line.player}` : ''}: `;
  if ('error' in line) return start + line.error.detail;
  const recorded = line.recorded === undefined ? '' : `, but the file says ${line.recorded}`;
  return `${start}${line.total}${line.complete ? '' : ' so far'}${recorded}${line.notice ? `. ${line.notice}` : ''}`;
}

function scoredMessage({ games }: Answer<'scoreFile'>): Reply {
  const needsALook = (line: Line): boolean => 'error' in line || line.recorded !== undefined;
  const bad = games.filter((line) => 'error' in line).length;
  const heading = `🎳 Scored **${counted(games.length - bad, 'game')}**.${bad ? ` ${counted(bad, 'line')} could not be read.` : ''}`;
  const troubleFirst = [...games.filter(needsALook), ...games.filter((line) => !needsALook(line))];
  return report(heading, troubleFirst.map(describeLine), games.map(describeLine));
}

function savedMessage({ id, added, replaced, unchanged, skipped, remarks }: Answer<'upload'>): Reply {
  const others = Object.entries({ replaced, 'already there': unchanged, skipped }).filter(([, count]) => count > 0);
  const heading = `🎳 Added **${counted(added, 'game')}** to the league${others.map(([what, count]) => `, ${count} ${what}`).join('')}.`;
  const undo = id ? rows(button('Undo upload', ['lanes', 'file', id], 'danger')) : [];
  return {
    ...report(
      heading,
      remarks.map(({ line, detail }) => `Line ${line}: ${detail}`),
    ),
    rows: undo,
  };
}

export const undoneMessage = ({ games }: Answer<'undoUpload'>): string =>
  `Undone: ${counted(games, 'game')} taken out, and any that they replaced are back.`;

export const file: Subcommand = {
  name: 'file',
  description: 'Score a file of games: text, CSV, JSON or XLSX',
  options: (builder) =>
    builder
      .addAttachmentOption((option) => option.setName('file').setDescription('Up to 10,000 games').setRequired(true))
      .addBooleanOption((option) => option.setName('save').setDescription('Save them to the league (Manage Server)'))
      .addStringOption((option) => option.setName('bowler').setDescription('Whose games, where the file does not say'))
      .addStringOption(rulesOption),

  async run({ interaction, api }) {
    const { options } = interaction;
    const saving = options.getBoolean('save');
    if (saving) requireManager(interaction);
    const attachment = options.getAttachment('file', true);
    const bytes = await download(attachment, LIMITS.fileBytes);
    const rules = oneOf(BOWLING_RULES, options.getString('rules'));
    if (!saving) return scoredMessage(await api.scoreFile(bytes, { rules }));
    const bowler = options.getString('bowler') ?? undefined;
    return savedMessage(await api.upload(bytes, { name: attachment.name.slice(0, 200), bowler, rules }));
  },

  async press({ interaction, api }, [id = '']) {
    requireManager(interaction);
    return { content: undoneMessage(await api.undoUpload(id)) };
  },
};

import { type Evidence, lastEvidence } from '@parlor/client';
import { checkProof, LIMITS } from '@parlor/core/internal';
import { describeProof } from '@parlor/words';
import { type Command, privately, slashCommand } from '../discord/command.ts';
import { codeBlock, plain } from '../discord/text.ts';

function describeCheck({ name: game, proof, claims }: Evidence): string {
  const { commitment, clientSeed, secret } = proof;
  if (secret === null) {
    return `**Your last ${game}** is still on. Its secret is shown when it ends.`;
  }
  const verdict = checkProof({ ...proof, secret }, claims);
  const seed = clientSeed.length > LIMITS.seedLength ? '(long: see /mydata)' : clientSeed;
  const facts = codeBlock(`commitment ${commitment}\nsecret     ${secret}\nseed       ${seed}`);
  const icon = verdict.fair ? '✅' : '❌';
  return `**Your last ${game}.** ${icon} ${describeProof(verdict)}\n${facts}`;
}

function describeSeed(seed: string | null): string {
  if (seed !== null) return `Your seed for that one game is **${plain(seed)}**.`;
  return 'Add words of your own with `/fair seed:`, and we cannot have picked a secret that suits us.';
}

export const fair: Command = {
  definition: slashCommand('fair', 'Check that the dice are fair').addStringOption((option) =>
    option
      .setName('seed')
      .setDescription("Any words, to mix into your next game's dice")
      .setMaxLength(LIMITS.seedLength),
  ),
  usualAudience: 'player',

  async run({ interaction, api }) {
    const seed = interaction.options.getString('seed');
    const wallet = seed === null ? await api.wallet() : await api.chooseSeed(seed);
    const lastGames = await lastEvidence(api);
    const lines = [
      "🔐 Your next game's dice come from a secret that is already chosen. " +
        'This is its fingerprint, the commitment, so we cannot swap it:',
      codeBlock(wallet.nextCommitment),
      describeSeed(wallet.nextSeed),
      ...lastGames.map(describeCheck),
    ];
    return privately(lines.join('\n'));
  },
};

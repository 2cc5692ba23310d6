import { formatDollars, type RoundView, type TieRule } from '@parlor/core/internal';

export function describeTie(tie: TieRule): string {
  switch (tie.pays) {
    case 'fixed':
      return `A tie pays ${formatDollars(tie.amount)}`;
    case 'push':
      return 'A tie returns your bet';
    case 'multiple':
      return `A tie pays ${tie.times} times your bet`;
    case 'house':
      return 'The casino wins a tie';
  }
}

export function instructions(tie: TieRule): string[] {
  return [
    'Place a bet, then roll both dice.',
    'The higher die wins the bet.',
    `${describeTie(tie)}.`,
  ];
}

export function isJackpot(round: RoundView | null): boolean {
  return round?.outcome === 'tie' && (round.net ?? 0) > 0;
}

/** Where a round stands, in a few words. */
export function describeRound(round: RoundView | null): string {
  if (!round) return 'Place your bet';
  const { bet, casino, player, outcome, net } = round;
  if (net === null) {
    const next =
      casino && player
        ? 'Who won?'
        : casino
          ? 'Roll your die'
          : player
            ? "Roll the casino's die"
            : 'Roll the dice';
    return `${formatDollars(bet)} bet · ${next}`;
  }
  const money = formatDollars(Math.abs(net));
  if (outcome !== 'tie') return `You ${outcome} ${money}`;
  if (net > 0) return `JACKPOT! You win ${money}`;
  return net < 0 ? `A tie: you lose ${money}` : 'A tie: your bet comes back';
}

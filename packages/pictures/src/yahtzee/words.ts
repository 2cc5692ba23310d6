import {
  boxName,
  type Play,
  type PlayedTurn,
  REROLLS,
  type TableView,
} from '@parlor/core/internal';

export function describePlay(play: Play): string {
  if ('box' in play) return `score ${boxName(play.box)}`;
  return play.keep.length > 0 ? `keep ${play.keep.join(' ')}` : 'roll all five';
}

/** What was rolled, kept and scored. */
export function describeTurn({ rolls, keeps, box, points }: PlayedTurn): string {
  const steps = rolls.map((dice, roll) => {
    const kept = keeps[roll];
    return `rolled ${dice.join(' ')}${kept ? `, kept ${kept.join(' ') || 'none'}` : ''}`;
  });
  return `${steps.join(', ')}, and scored ${points} in ${boxName(box)}`;
}

/** Where a game stands. `name` lets a message escape the players' names. */
export function describeTable(
  { turn, seats, winners, proof }: TableView,
  name = (text: string): string => text,
): string {
  const named = (seat: number): string => name(seats[seat]?.name ?? '');
  if (turn)
    return `${named(turn.seat)}'s turn: round ${turn.round} of 13, roll ${REROLLS + 1 - turn.rollsLeft} of 3.`;
  if (proof.secret === null) return 'Waiting for players.';
  const [first] = winners;
  if (first === undefined) return 'The game was given up.';
  const total = seats[first]?.total;
  if (seats.length === 1) return `${named(first)} scored ${total}.`;
  return `${winners.map(named).join(' and ')} ${winners.length > 1 ? 'share the win' : 'wins'} with ${total}.`;
}

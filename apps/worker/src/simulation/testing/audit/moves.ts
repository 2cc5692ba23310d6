export function checkMoves(journal, { games }) {
  for (const id of games.keys())
    journal.check(journal.games.has(id), 'moves', `nobody was told of game ${id}`);
  for (const [id, { versions }] of journal.games) {
    const { version, status } = games.get(id) ?? {};
    const unbroken = versions.toSorted((a, b) => a - b).every((each, at) => each === at + 1);
    // The clock and a manager end a game without an answer that gives its version.
    const endedUnseen = status === 'over' && version === versions.length + 1;
    if (endedUnseen) journal.count('games ended by the clock or a manager');
    const whole = unbroken && (endedUnseen || version === versions.length);
    journal.check(
      whole,
      'moves',
      `${id} is at version ${version}, but its answers gave ${versions}`,
    );
  }
}

export function checkBallots(journal, { wallets, games }) {
  const walletOf = new Map(
    [...wallets.values()].map(({ id, room, player }) => [`${room} ${player}`, id]),
  );
  for (const { game, number, player, choice } of journal.ballots) {
    const marked = games.get(game).state.marked[number - 1];
    const counted = !marked || marked[walletOf.get(`${player.room} ${player.id}`)] === choice;
    journal.check(
      counted,
      'ballots',
      `the answer of ${player.id} to question ${number} of ${game} was not counted`,
    );
  }
}

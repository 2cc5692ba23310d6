import { GAMES, pictureIdOf } from '@parlor/core/internal';
import { and, eq } from 'drizzle-orm';
import type { Engine } from '../engine/engine.ts';
import { Problem } from '../engine/problem.ts';
import { retrying } from '../engine/retry.ts';
import { games } from '../games/tables.ts';

const noSuchPicture = (): Problem => new Problem('not-found', 'There is no such picture.');

/** The SVG of a question that a show has asked. A picture's token starts with its show's id. */
export async function findPicture(engine: Engine, token: string): Promise<string> {
  const [show = ''] = token.split('-');
  const isShow = and(eq(games.id, show), eq(games.kind, 'trivia'));
  const [row] = await retrying(engine, () =>
    engine.db.select({ state: games.state, format: games.format }).from(games).where(isShow),
  );
  if (!row) throw noSuchPicture();
  const id = pictureIdOf(GAMES.trivia.load(row.state, row.format), token);
  if (!id) throw noSuchPicture();
  const response = await engine.asset(`trivia/pictures/${id}.svg`);
  if (!response.ok) throw noSuchPicture();
  return response.text();
}

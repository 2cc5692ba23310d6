import { type Answer, type Api, adviceFor, orCurrent } from '@parlor/client';
import {
  BOXES,
  boxName,
  COMPUTER_NAMES,
  COMPUTERS,
  type Computer,
  type YahtzeeRules,
} from '@parlor/core/internal';
import { yahtzeePicture } from '@parlor/pictures';
import { describeTable, describeTurn, gamesToResume } from '@parlor/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice } from '../page/controls.tsx';
import { Drawing, mount, Status } from '../page/parts.tsx';
import { type Act, useRequests } from '../page/requests.tsx';
import { Review, RULE_OPTIONS } from './coach.tsx';
import { type Move, Turn } from './turn.tsx';
import { Unfinished } from './unfinished.tsx';

type Game = Answer<'yahtzee'>;

interface YahtzeeState {
  readonly game?: Game;
  readonly advice?: Answer<'advice'> | undefined;
  readonly review?: Answer<'review'>;
  /** The games to choose from, while none is being played. */
  readonly unfinished?: readonly Game[];
}

const NO_COMPUTERS: readonly Computer[] = [];
const OPPONENTS: readonly (readonly [readonly Computer[], string])[] = [
  [NO_COMPUTERS, 'Nobody'],
  ...COMPUTERS.map((computer) => [[computer], COMPUTER_NAMES[computer]] as const),
  [COMPUTERS, 'All three computers'],
];

async function findUnfinished(api: Api): Promise<Game[]> {
  const { games } = await api.unfinishedYahtzee();
  return gamesToResume(games);
}

async function stateOf(api: Api, game: Game): Promise<YahtzeeState> {
  if (game.legalMoves.includes('score')) return { game };
  const unfinished = (await findUnfinished(api)).filter(({ id }) => id !== game.id);
  if (game.winners.length === 0) return { game, unfinished };
  return { game, unfinished, review: await api.review(game.id) };
}

async function load(api: Api): Promise<YahtzeeState> {
  const unfinished = await findUnfinished(api);
  if (unfinished.length > 1) return { unfinished };
  const [only] = unfinished;
  if (only) return { game: only };

  // A finished game is shown too, so that a reload cannot hide its result.
  const { latest } = await api.wallet();
  if (!latest.yahtzee) return {};
  return stateOf(api, await api.yahtzee(latest.yahtzee));
}

async function play(
  api: Api,
  { id }: Game,
  move: Move,
  advice: YahtzeeState['advice'],
): Promise<YahtzeeState> {
  const game = await orCurrent(api.playYahtzee(id, move), () => api.yahtzee(id));
  if (move.move === 'hold') return { game, advice };
  if (move.move === 'hint') return { game, advice: await adviceFor(api, game) };
  return stateOf(api, game);
}

function NewGame({ act }: { act: Act<YahtzeeState | null> }): JSX.Element {
  const [computers, setComputers] = useState(NO_COMPUTERS);
  const [rules, setRules] = useState<YahtzeeRules>('house');

  function start(): void {
    act(async (api, now) => {
      // A second press must not start a second game.
      if (now?.game?.legalMoves.includes('score')) return now;
      return { game: await api.startYahtzee({ rules, computers: [...computers] }) };
    });
  }

  return (
    <section class="panel">
      <h2>A new game</h2>
      <div class="row">
        <Choice label="Against" value={computers} options={OPPONENTS} choose={setComputers} />
        <Choice label="Rules" value={rules} options={RULE_OPTIONS} choose={setRules} />
        <Button look="main" press={start}>
          Start
        </Button>
      </div>
      <p class="quiet">
        Orderly fills the boxes from the top, Greedy takes the most points now, and Optimal plays
        perfectly. With real dice, ask the <a href="/advisor">advisor</a>.
      </p>
    </section>
  );
}

/** The card as a table, for a screen reader. */
function SpokenCard({ seats }: Game): JSX.Element {
  return (
    <div class="unseen">
      <table>
        <caption>Score card</caption>
        <tbody>
          <tr>
            <th>Box</th>
            {seats.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
          {BOXES.map((box) => (
            <tr key={box}>
              <th scope="row">{boxName(box)}</th>
              {seats.map(({ name, card }) => (
                <td key={name}>{card[box] ?? 'open'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What the computers did in the last round. */
function ComputerTurns({ played, seats }: Game): JSX.Element {
  const turns = played.slice(-seats.length).filter(({ byComputer }) => byComputer);
  return (
    <div class="stack quiet" aria-live="polite">
      {turns.map((turn) => (
        <p key={turn.seat}>
          {seats[turn.seat]?.name} {keepDiceOnOneLine(describeTurn(turn))}.
        </p>
      ))}
    </div>
  );
}

function keepDiceOnOneLine(text: string): string {
  return text.replace(/(\d) (?=\d)/g, '$1\u00a0');
}

function describeStatus(game: Game): string {
  if (!game.turn) return describeTable(game);
  return `${describeTable(game)} Dice: ${game.turn.dice.join(', ')}.`;
}

function Yahtzee(): JSX.Element {
  const [state, act, notice] = useRequests<YahtzeeState | null>(null, load);
  const { game, advice, review, unfinished = [] } = state ?? {};

  function resume(id: string): void {
    act(async (api) => stateOf(api, await api.yahtzee(id)));
  }

  function send(shown: Game, move: Move): void {
    act((api, now) => play(api, shown, move, now?.advice));
  }

  return (
    <>
      <h1 class={game ? 'unseen' : undefined}>Yahtzee</h1>
      <div class="unseen">
        <Status>{game && describeStatus(game)} </Status>
      </div>
      {game && (
        <div class="columns controls-first">
          <div class="stack">
            <Drawing picture={yahtzeePicture(game, false)} />
            <SpokenCard {...game} />
            <ComputerTurns {...game} />
          </div>
          {game.turn ? (
            <Turn key={game.id} game={game} advice={advice} send={(move) => send(game, move)} />
          ) : (
            <NewGame act={act} />
          )}
        </div>
      )}
      {unfinished.length > 0 && <Unfinished games={unfinished} choose={resume} />}
      {state && !game && <NewGame act={act} />}
      {review && <Review review={review} />}
      {notice}
    </>
  );
}

mount(Yahtzee);

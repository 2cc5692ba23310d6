import type { JSX } from 'preact';
import { NOTATIONS } from './notation.ts';
import { Paragraphs } from './schema.tsx';

const API = `${location.origin}/v1`;
const JSON_TYPE = "-H 'Content-Type: application/json'";

const AS_ANYONE = `curl -H 'Accept: text/plain' -d 'XX801044XXXXX3/' ${API}/bowling/score`;
const AS_A_GUEST = [
  `TOKEN=$(curl -s ${JSON_TYPE} -d '{"name":"Ada"}' \\`,
  `  ${API}/guests | grep -o 'guest_[0-9a-f]*')`,
  `curl -H "Authorization: Bearer $TOKEN" ${JSON_TYPE} \\`,
  `  -d '{"bet":50,"play":true}' ${API}/casino/rounds`,
].join('\n');

const CREDENTIALS =
  'A guest acts in a club by adding `Parlor-Club`. With the service key in place of a token, `Parlor-Player` and `Parlor-Room` say who acts ' +
  'where. A change may carry an `Idempotency-Key`: sent again within a day, it gets its first ' +
  'answer and changes nothing.';

const PLAYING = [
  'Start a game with a `POST`, and send each move to its `/{id}/moves` as `{"move": …}`. Every ' +
    'answer is the whole game. Its `status` is `waiting`, `open` or `over`, and its `legalMoves` ' +
    "name what you may do now. Each game's moves are explained at that route.",
  'A move may name the `version` that it was meant for, and gets 409 if the game has moved on. ' +
    'On this page, a token or an id that one call gives is filled into the next.',
].join('\n\n');

const MARKS =
  '`X` is a strike, `/` a spare, `-` or `0` a miss, `F` a foul, and a digit that many pins. A ' +
  'game has ten frames, and a strike or spare in the tenth earns fill balls. It may be whole or ' +
  'in progress.';

function Notation(): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Written as</th>
          <th>Example</th>
          <th class="figure">Score</th>
        </tr>
      </thead>
      <tbody>
        {NOTATIONS.map(({ kind, sheet, total }) => (
          <tr key={sheet}>
            <td>{kind}</td>
            <td>
              <a href={`/?${new URLSearchParams({ sheet })}`}>
                <code class="whole">{sheet}</code>
              </a>
            </td>
            <td class="figure">{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a reader needs before any one route. */
export function Guide(): JSX.Element {
  return (
    <div class="columns guide">
      <div class="stack">
        <h2 id="calling">Calling it</h2>
        <p>Scoring needs no key:</p>
        <pre>{AS_ANYONE}</pre>
        <p>To play, become a guest and send the token:</p>
        <pre>{AS_A_GUEST}</pre>
        <Paragraphs text={CREDENTIALS} />
        <h2 id="playing">Playing a game</h2>
        <Paragraphs text={PLAYING} />
      </div>
      <div class="stack">
        <h2 id="notation">Bowling notation</h2>
        <Paragraphs text={MARKS} />
        <Notation />
      </div>
    </div>
  );
}

import { type Answer, type Api, orCurrent, orOpen } from '@parlor/client';
import { type CasinoMove, formatDollars, QUICK_BETS } from '@parlor/core/internal';
import { tablePicture } from '@parlor/pictures';
import { describeRound, instructions } from '@parlor/words';
import type { JSX } from 'preact';
import { Ask, Button, Key } from '../page/controls.tsx';
import { Drawing, mount, Status } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';

type Round = Answer<'round'>;

interface CasinoState {
  readonly wallet: Answer<'wallet'>;
  readonly round: Round | null;
  readonly lastMove?: CasinoMove;
}

async function load(api: Api): Promise<CasinoState> {
  const wallet = await api.wallet();
  const round = wallet.latest.casino ? await api.round(wallet.latest.casino) : null;
  // A finished round is shown too, so that a reload cannot hide its result. A void one has none.
  const isVoid = round?.status === 'over' && round.outcome === null;
  return { wallet, round: isVoid ? null : round };
}

function isAllowed(round: Round | null, move: CasinoMove): round is Round {
  if (round?.status !== 'open') return false;
  if (move === 'winner') return round.casino !== null && round.player !== null;
  return round[move] === null;
}

const withRound = ({ wallet }: CasinoState, round: Round, lastMove?: CasinoMove): CasinoState => ({
  wallet: { ...wallet, balance: round.balance },
  round,
  lastMove,
});

function Casino(): JSX.Element {
  const [state, act, notice] = useRequests<CasinoState | null>(null, load);
  if (!state)
    return (
      <>
        <h1>Dice casino</h1>
        {notice}
      </>
    );
  const { wallet, round, lastMove } = state;
  const { name, balance } = wallet;
  const tie = round?.tie ?? wallet.tie;
  const open = round?.status === 'open';

  function bet(amount: number | string): void {
    act(async (api, now) => {
      if (!now || now.round?.status === 'open') return now;
      const started = await orOpen(api.startRound({ bet: amount }), api.round);
      return withRound(now, started);
    });
  }

  function play(move: CasinoMove): void {
    act(async (api, now) => {
      if (!now || !isAllowed(now.round, move)) return now;
      const { id, version } = now.round;
      const played = await orCurrent(api.playRound(id, { move, version }), () => api.round(id));
      return withRound(now, played, move);
    });
  }

  function clear(): void {
    act((_, now) => {
      if (now?.round?.status !== 'over') return now;
      return { wallet: now.wallet, round: null };
    });
  }

  function changeAndReload(change: (api: Api) => Promise<unknown>): void {
    act(async (api) => {
      await change(api);
      return load(api);
    });
  }

  return (
    <div class="columns">
      <h1 class="unseen">{name}'s Casino</h1>
      <p class="unseen">{instructions(tie).join(' ')}</p>
      <Drawing class={`rolled-${lastMove}`} picture={tablePicture({ name, balance, tie, round })} />
      <div class="stack">
        <section class="panel" aria-label="Play">
          <div class="unseen">
            <Status>
              {round?.casino && `The casino rolled ${round.casino}. `}
              {round?.player && `You rolled ${round.player}. `}
              {describeRound(round)}. Wallet: {formatDollars(balance)}.
            </Status>
          </div>
          <div class="grid thirds">
            {QUICK_BETS.map((amount, at) => (
              <Button
                key={amount}
                look="main"
                shortcut={String(at + 1)}
                off={open || amount > balance}
                press={() => bet(amount)}
              >
                {formatDollars(amount)}
                <Key name={String(at + 1)} />
              </Button>
            ))}
          </div>
          <div class="grid boxes">
            <Button
              look="good"
              shortcut="c"
              off={!isAllowed(round, 'casino')}
              press={() => play('casino')}
            >
              Casino's die
              <Key name="c" />
            </Button>
            <Button
              look="good"
              shortcut="p"
              off={!isAllowed(round, 'player')}
              press={() => play('player')}
            >
              My die
              <Key name="p" />
            </Button>
            <Button
              look="good"
              shortcut="w"
              off={!isAllowed(round, 'winner')}
              press={() => play('winner')}
            >
              Who won?
              <Key name="w" />
            </Button>
            <Button shortcut="r" off={round?.status !== 'over'} press={clear}>
              Next round
              <Key name="r" />
            </Button>
          </div>
          <Ask label="Another amount" action="Bet" hint="250, 1.5k, half, all" send={bet} />
        </section>
        <section class="panel" aria-label="You">
          <Ask
            label="Your name"
            action="Change"
            hint={name}
            send={(name) => changeAndReload((api) => api.rename(name))}
          />
          <div class="row">
            <Button
              look={balance === 0 ? 'main' : undefined}
              off={wallet.nextDailyAt !== null}
              press={() => changeAndReload((api) => api.daily())}
            >
              Take today's {formatDollars(wallet.daily)}
            </Button>
          </div>
          <p class="quiet">
            You need not trust us: <a href="/fair">check the dice</a>.
          </p>
        </section>
      </div>
      {notice}
    </div>
  );
}

mount(Casino);

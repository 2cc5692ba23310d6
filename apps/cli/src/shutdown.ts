/** Replies under way get this long to finish. */
const GRACE_MS = 20_000;

/** Runs `stop` once and exits, on Ctrl-C, a closed terminal or a service manager's signal. */
export function onShutdown(stop: () => Promise<void>): void {
  let stopping = false;
  const shutDown = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), GRACE_MS);
    void stop().finally(() => process.exit(0));
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, shutDown);
  // Writing to a terminal that has closed is no reason to crash halfway through stopping.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  // npm starts us through a shell, which dies of a signal without passing it on.
  if (['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) shutDown();
    }, 250).unref();
  }
}

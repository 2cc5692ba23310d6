/** The newest version of glibc whose symbols workerd's Linux build uses. */
const NEEDED = '2.35';

const CURE =
  'Use Debian 12, Ubuntu 22.04 or later, or a container of one, such as node:20-bookworm.';

/** Whether workerd is the build that needs glibc. Miniflare can be given another to run. */
export const needsGlibc = (): boolean =>
  process.platform === 'linux' && !process.env.MINIFLARE_WORKERD_PATH;

/** Undefined where there is no glibc, as with Alpine's musl. */
export function glibcVersion(): string | undefined {
  // Otherwise the report looks up the name of every open socket's address.
  Object.assign(process.report, { excludeNetwork: true });
  const report: { header?: { glibcVersionRuntime?: string } } = process.report.getReport();
  return report.header?.glibcVersionRuntime;
}

/** Why workerd cannot run on this machine, and the cure, in one line. Undefined if it can. */
export function findGlibcFault(): string | undefined {
  if (!needsGlibc()) return undefined;
  const version = glibcVersion();
  if (version && version.localeCompare(NEEDED, 'en', { numeric: true }) >= 0) return undefined;
  const found = version ?? 'none (it may use musl, as Alpine does)';
  return `workerd, which runs the API here, needs glibc ${NEEDED}, and this machine has ${found}. ${CURE}`;
}

export function requireGlibc(): void {
  const fault = findGlibcFault();
  if (fault) throw new Error(fault);
}

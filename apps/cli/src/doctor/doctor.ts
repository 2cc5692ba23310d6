import { findGlibcFault, glibcVersion, needsGlibc } from '../glibc.ts';
import { reasonOf } from '../reason.ts';
import { readSettings, type Settings } from '../settings.ts';
import { checkApi } from './api.ts';
import { checkCommands } from './commands.ts';
import { checkEndpoint } from './endpoint.ts';
import { type Finding, fault, ok, skipped } from './finding.ts';
import { findInstallation, type Installation } from './installation.ts';
import { checkToken } from './token.ts';

function checkGlibc({ kind }: Installation): Finding {
  if (!needsGlibc()) return skipped("Only workerd's own build for Linux needs it.");
  const trouble = findGlibcFault();
  if (!trouble) return ok(`${glibcVersion()} is new enough for workerd.`);
  if (kind === 'local') return fault(trouble);
  return ok('The API runs elsewhere, so it is no matter that `parlor serve` could not run here.');
}

function report(check: string, { verdict, text }: Finding): void {
  console.log(`${verdict.padEnd(8)} ${check.padEnd(11)} ${text}`);
  if (verdict === 'FAULT') process.exitCode = 1;
}

/** Prints a line for each check, and changes nothing. */
export async function doctor(): Promise<void> {
  let settings: Settings;
  try {
    settings = readSettings();
  } catch (error) {
    report('settings', fault(`${reasonOf(error)} Nothing else can be checked until it is.`));
    return;
  }

  const { finding, known } = await checkToken(settings);
  const installation = findInstallation(settings, known?.facts);
  report('token', finding);
  report('endpoint', await checkEndpoint(settings, known?.facts, installation));
  report('commands', await checkCommands(known, installation));

  const { api, key, migrations } = await checkApi(settings, installation);
  report('API', api);
  report('key', key);
  report('migrations', migrations);
  report('glibc', checkGlibc(installation));
}

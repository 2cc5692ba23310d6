import { appendFileSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { migrate, openDatabase, startLocal } from '@parlor/worker/local';
import { onTestFinished } from 'vitest';
import { unstable_splitSqlQuery as splitSql } from 'wrangler';
import { deploy } from '../deploy/deploy.ts';
import { PARLOR, scratch } from './command.ts';

export const DIST = dirname(PARLOR);

const valueAfter = (flag, args) => args[args.indexOf(flag) + 1];

/** `d1 execute` is two steps: an import with a file, and otherwise a query. */
function stepOf(args) {
  if (args[1] === 'execute') return args.includes('--file') ? 'import' : 'query';
  return ['d1', 'secret'].includes(args[0]) ? `${args[0]} ${args[1]}` : args[0];
}

/** A deployment with every setting unset, in folders of its own. */
export function blankDeployment() {
  const settings = { dataDir: scratch() };
  return { dist: DIST, workDir: scratch(), settings, say() {}, async sleep() {} };
}

/**
 * Stands in for wrangler and an account, for one test. The database is a real local D1, and a
 * deployed Worker is the real build in workerd, with the secrets and variables that it was given.
 */
export function cloudflareStandIn() {
  const dataDir = scratch();
  const base = blankDeployment();
  let miniflare = openDatabase(dataDir);
  onTestFinished(() => miniflare.dispose());
  const database = () => miniflare.getD1Database('DB');

  const cloud = {
    workDir: base.workDir,
    url: undefined,
    databases: [],
    secrets: {},
    vars: {},
    /** The steps that change something, in their order. */
    steps: [],
    /** Every argument and every line that the owner could see. */
    seen: [],
    /** What to do in place of a step, once. It is handed the real step. */
    instead: {},
    sql: async (sql) => (await (await database()).prepare(sql).all()).results,

    /** Makes the Worker run with its present secrets. */
    async publish() {
      const { PARLOR_SERVICE_KEY, DISCORD_PUBLIC_KEY, DISCORD_TOKEN, DISCORD_API_URL } =
        cloud.secrets;
      await miniflare.dispose();
      miniflare = await startLocal({
        dist: DIST,
        dataDir,
        port: cloud.url ? Number(new URL(cloud.url).port) : 0,
        serviceKey: PARLOR_SERVICE_KEY,
        contact: cloud.vars.PARLOR_CONTACT,
        publicUrl: cloud.secrets.PARLOR_PUBLIC_URL,
        clubs: cloud.vars.PARLOR_CLUBS,
        discord: DISCORD_PUBLIC_KEY &&
          DISCORD_API_URL && {
            publicKey: DISCORD_PUBLIC_KEY,
            token: DISCORD_TOKEN,
            apiUrl: DISCORD_API_URL,
          },
        onLog() {},
      });
      cloud.url = (await miniflare.ready).origin;
    },

    /** Deploys, and gives what that said. */
    async deploy({ settings, ...choices } = {}) {
      const said = [];
      const say = (line) => said.push(line) && cloud.seen.push(line);
      cloud.steps = [];
      const allSettings = { ...base.settings, ...settings };
      await deploy({ ...base, wrangler, say, settings: allSettings, ...choices });
      return said.join('\n');
    },
  };

  const reads = {
    whoami: () => ({ loggedIn: true }),
    'd1 list': () => cloud.databases,
    'secret list': () => Object.keys(cloud.secrets).map((name) => ({ name })),
    query: async (args) => [{ results: await cloud.sql(valueAfter('--command', args)) }],
  };

  const changes = {
    'd1 create': (args) => cloud.databases.push({ name: args[2], uuid: 'an-id' }),
    'd1 migrations': async () => migrate(await database(), join(DIST, 'migrations')),
    async import(args) {
      const db = await database();
      const statements = splitSql(readFileSync(valueAfter('--file', args), 'utf8'));
      await db.batch(statements.map((statement) => db.prepare(statement)));
    },
    async deploy(args, { env }) {
      cloud.vars = JSON.parse(readFileSync(valueAfter('--config', args), 'utf8')).vars;
      await cloud.publish();
      const targets = [cloud.url, 'schedule: */15 * * * *'];
      const entries = [{ type: 'wrangler-session' }, { type: 'deploy', version_id: 'v', targets }];
      for (const entry of entries) {
        appendFileSync(env.WRANGLER_OUTPUT_FILE_PATH, `${JSON.stringify(entry)}\n`);
      }
    },
    async 'secret bulk'(_, { input }) {
      Object.assign(cloud.secrets, JSON.parse(input));
      await cloud.publish();
    },
    async 'secret delete'(args) {
      delete cloud.secrets[args[2]];
      await cloud.publish();
    },
  };

  const wrangler = {
    async read(args) {
      cloud.seen.push(...args);
      return JSON.stringify(await reads[stepOf(args)](args), null, 2);
    },
    async run(args, options) {
      const step = stepOf(args);
      cloud.seen.push(...args);
      cloud.steps.push(step);
      const real = () => changes[step](args, options);
      const standIn = cloud.instead[step] ?? real;
      delete cloud.instead[step];
      await standIn(real, options);
    },
  };
  return cloud;
}

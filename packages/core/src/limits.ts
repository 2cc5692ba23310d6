const KB = 1024;
const MB = 1024 * KB;

/** Every bound on what a caller may send. docs/limits.md explains each, and a test keeps the two in step. */
export const LIMITS = {
  sheetLength: 500,
  bodyBytes: 16 * KB,
  amountLength: 40,
  balance: 10 ** 15,
  idLength: 64,
  nameLength: 64,
  keyLength: 128,
  seedLength: 128,
  ledgerPage: 50,
  attempts: 9,
  fileBytes: 8 * MB,
  unpackedBytes: 32 * MB,
  fileGames: 10_000,
  generatedGames: 1000,
  leagueGames: 50_000,
  seats: 6,
  packBytes: 2 * MB,
  packQuestions: 2000,
  packs: 25,
  questionLength: 300,
  choiceLength: 100,
  partyPlayers: 1000,
} as const;

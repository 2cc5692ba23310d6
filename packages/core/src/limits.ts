const KB = 1024;
const MB = 1024 * KB;

/**
 * Every bound on what a caller may send. docs/limits.md explains each, and a test keeps the two in
 * step.
 */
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
  fileRows: 30_000,
  fileCells: 2_500_000,
  fileCharacters: 16_000_000,
  fileTabs: 256,
  fileTags: 3_000_000,
  fileHeadings: 50_000,
  documentValues: 200_000,
  columnAnswers: 50,
  rememberedLayouts: 50,
  rowLength: 32_768,
  generatedGames: 1000,
  leagueGames: 50_000,
  seats: 6,
  listedGames: 100,
  packBytes: 2 * MB,
  packQuestions: 2000,
  packs: 25,
  questionLength: 300,
  choiceLength: 100,
  partyPlayers: 1000,
  noteLength: 200,
  leaderboardPlaces: 100,
  exportPage: 5000,
  publicPerMinute: 600,
  playerPerMinute: 300,
  keyHours: 24,
  abandonedDays: 7,
} as const;

const NO_WALLET_VERSION = {
  queries: [['CASE WHEN "wallets"."version" = ?', 'CASE WHEN ? IS NOT NULL']],
};

const NO_IDEMPOTENCY = {
  queries: [
    ['"receipts"."key" = ?', '? IS NULL'],
    ['insert into "receipts"', 'insert or replace into "receipts"'],
  ],
};

// Either of these two keeps a balance from going below zero, so both must go: core's `afford`, and the table's CHECK.
const NO_BALANCE_CHECK = {
  files: [
    [
      'worker.js',
      /return [\w$]+<=[\w$]+(\?[\w$]+\([\w$]+\):[\w$]+\("not-enough-money",`That takes)/,
      'return true$1',
    ],
    ['migrations/0000_books.sql', /"balance" BETWEEN 0 AND/, '"balance" <='],
  ],
};

/** Each guard, the check that must fail without it, and how it is removed. */
export const GUARDS = [
  ["the wallet's version", 'ledger', NO_WALLET_VERSION],
  ['idempotency', 'ledger', NO_IDEMPOTENCY],
  ['the balance check', 'negative', NO_BALANCE_CHECK],
];

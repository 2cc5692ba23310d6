/** Only the moment of a gift can show its two wallets' seasons, so a trigger notes them then. */
export async function watchGifts(parlor) {
  await parlor.sql('CREATE TABLE crossings (wallet TEXT, number INTEGER)');
  await parlor.sql(`CREATE TRIGGER note_crossings AFTER INSERT ON ledger
    WHEN new.reason = 'gift-received'
      AND (SELECT season FROM wallets WHERE id = new.wallet) != (SELECT season FROM wallets WHERE id = new.other)
    BEGIN
      INSERT INTO crossings VALUES (new.wallet, new.number);
    END`);
}

/** No gift takes money from one season into another. */
export async function checkGifts(journal, parlor) {
  for (const { wallet, number } of await parlor.sql('SELECT * FROM crossings')) {
    journal.fail('gifts', `entry ${number} of ${wallet} came from another season`);
  }
}

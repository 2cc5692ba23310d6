ALTER TABLE `games` ADD `season` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX `games_unfinished` ON `games` (`moved_at`) WHERE "games"."status" != 'over';--> statement-breakpoint
ALTER TABLE `ledger` ADD `other` text;--> statement-breakpoint
ALTER TABLE `wallets` ADD `season` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `wallets` ADD `next_seed` text;--> statement-breakpoint
CREATE INDEX `wallets_by_room` ON `wallets` (`room`);--> statement-breakpoint
CREATE INDEX `wallets_by_balance` ON `wallets` (`room`,`season`,`balance`);--> statement-breakpoint
CREATE INDEX `receipts_by_age` ON `receipts` (`at`);
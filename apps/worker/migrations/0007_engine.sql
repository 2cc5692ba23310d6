CREATE TABLE `open_seats` (
	`wallet` text NOT NULL,
	`game` text NOT NULL,
	PRIMARY KEY(`wallet`, `game`)
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `games` ADD `wake_at` integer;--> statement-breakpoint
CREATE INDEX `games_unfinished_by_room` ON `games` (`room`,`wake_at`) WHERE "games"."status" != 'over';--> statement-breakpoint
CREATE INDEX `games_waking` ON `games` (`wake_at`) WHERE "games"."wake_at" IS NOT NULL;--> statement-breakpoint
ALTER TABLE `wallets` ADD `states` text DEFAULT '{}' NOT NULL;
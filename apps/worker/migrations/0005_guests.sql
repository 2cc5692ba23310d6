CREATE TABLE `guests` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	`name` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `guests_player_unique` ON `guests` (`player`);
CREATE TABLE `pack_questions` (
	`pack` text NOT NULL,
	`number` integer NOT NULL,
	`question` text NOT NULL,
	PRIMARY KEY(`pack`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `packs` (
	`room` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`id` text NOT NULL,
	`size` integer NOT NULL,
	PRIMARY KEY(`room`, `key`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `seen` (
	`wallet` text NOT NULL,
	`source` text NOT NULL,
	`questions` text NOT NULL,
	PRIMARY KEY(`wallet`, `source`)
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `games` ADD `ballots` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `wallets` ADD `paid_shows` text;
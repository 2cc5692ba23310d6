CREATE TABLE `bowled` (
	`room` text NOT NULL,
	`id` text NOT NULL,
	`upload` text NOT NULL,
	`replaced_by` text,
	`wallet` text,
	`bowler` text,
	`date` text,
	`number` integer,
	`total` integer NOT NULL,
	`sheet` text,
	`rules` text,
	`chances` text,
	`saved_at` integer NOT NULL,
	PRIMARY KEY(`room`, `id`, `upload`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `uploads` (
	`room` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`digest` text NOT NULL,
	`games` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`room`, `id`)
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `rooms` ADD `version` integer DEFAULT 0 NOT NULL;
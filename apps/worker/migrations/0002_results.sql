CREATE TABLE `results` (
	`wallet` text NOT NULL,
	`kind` text NOT NULL,
	`season` integer NOT NULL,
	`room` text NOT NULL,
	`played` integer NOT NULL,
	`won` integer NOT NULL,
	`score` integer NOT NULL,
	PRIMARY KEY(`wallet`, `kind`, `season`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `results_by_score` ON `results` (`room`,`season`,`kind`,`score`);--> statement-breakpoint
ALTER TABLE `games` ADD `players` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `rooms` ADD `season` integer DEFAULT 1 NOT NULL;
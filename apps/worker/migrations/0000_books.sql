CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`room` text NOT NULL,
	`kind` text NOT NULL,
	`version` integer NOT NULL,
	`status` text NOT NULL,
	`format` integer NOT NULL,
	`state` text NOT NULL,
	`started_at` integer NOT NULL,
	`moved_at` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `ledger` (
	`wallet` text NOT NULL,
	`number` integer NOT NULL,
	`amount` integer NOT NULL,
	`balance` integer NOT NULL,
	`reason` text NOT NULL,
	`note` text,
	`game` text,
	`at` integer NOT NULL,
	PRIMARY KEY(`wallet`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `receipts` (
	`wallet` text NOT NULL,
	`key` text NOT NULL,
	`fingerprint` text NOT NULL,
	`answer` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`wallet`, `key`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `rooms` (
	`id` text PRIMARY KEY NOT NULL,
	`settings` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `seats` (
	`wallet` text NOT NULL,
	`game` text NOT NULL,
	PRIMARY KEY(`wallet`, `game`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `wallets` (
	`id` text PRIMARY KEY NOT NULL,
	`room` text NOT NULL,
	`player` text,
	`name` text,
	`version` integer NOT NULL,
	`balance` integer NOT NULL,
	`entries` integer NOT NULL,
	`secret` text NOT NULL,
	`daily_on` integer,
	`latest` text NOT NULL,
	CONSTRAINT "balance_in_range" CHECK("wallets"."balance" BETWEEN 0 AND 1000000000000000)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `wallets_by_player` ON `wallets` (`player`,`room`);
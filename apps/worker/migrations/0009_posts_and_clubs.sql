CREATE TABLE `club_members` (
	`club` text NOT NULL,
	`player` text NOT NULL,
	`role` text NOT NULL,
	`joined_at` integer NOT NULL,
	PRIMARY KEY(`club`, `player`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `club_members_by_player` ON `club_members` (`player`);--> statement-breakpoint
CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`invite` text NOT NULL,
	`deleted_at` integer
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `clubs_invite_unique` ON `clubs` (`invite`);--> statement-breakpoint
CREATE INDEX `clubs_deleted` ON `clubs` (`deleted_at`) WHERE "clubs"."deleted_at" IS NOT NULL;--> statement-breakpoint
CREATE TABLE `posts` (
	`game` text PRIMARY KEY NOT NULL,
	`wallet` text NOT NULL,
	`channel` text NOT NULL,
	`message` text NOT NULL,
	`version` integer NOT NULL,
	`due_at` integer
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `posts_by_channel` ON `posts` (`channel`);--> statement-breakpoint
CREATE TABLE `sign_in_codes` (
	`player` text NOT NULL,
	`room` text NOT NULL,
	`hash` text NOT NULL,
	`salt` text NOT NULL,
	`label` text,
	`manager` integer NOT NULL,
	`spent_on` text,
	`expires_at` integer,
	PRIMARY KEY(`player`, `room`, `hash`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_in_codes_by_hash` ON `sign_in_codes` (`hash`);--> statement-breakpoint
CREATE INDEX `sign_in_codes_by_expiry` ON `sign_in_codes` (`expires_at`) WHERE "sign_in_codes"."expires_at" IS NOT NULL;--> statement-breakpoint
CREATE TABLE `sign_ins` (
	`player` text NOT NULL,
	`room` text NOT NULL,
	`token_hash` text NOT NULL,
	`label` text,
	`made_at` integer NOT NULL,
	`manager_until` integer,
	`expires_at` integer,
	PRIMARY KEY(`player`, `room`, `token_hash`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_ins_by_token` ON `sign_ins` (`token_hash`);--> statement-breakpoint
CREATE INDEX `sign_ins_by_expiry` ON `sign_ins` (`expires_at`) WHERE "sign_ins"."expires_at" IS NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `watched` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `games_watched` ON `games` (`room`) WHERE "games"."watched" = 1 AND "games"."status" != 'over';--> statement-breakpoint
CREATE INDEX `games_in_clubs` ON `games` (`room`) WHERE "games"."room" GLOB 'club:*';
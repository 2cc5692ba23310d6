CREATE TABLE `posts` (
	`game` text PRIMARY KEY NOT NULL,
	`wallet` text NOT NULL,
	`channel` text NOT NULL,
	`message` text NOT NULL,
	`due_at` integer NOT NULL
) WITHOUT ROWID;

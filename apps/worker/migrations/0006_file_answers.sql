CREATE TABLE `file_answers` (
	`room` text NOT NULL,
	`layout` text NOT NULL,
	`answers` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`room`, `layout`)
) WITHOUT ROWID;

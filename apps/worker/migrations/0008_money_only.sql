-- The copy and the drops are one migration, so that the Worker before it cannot change a column in between.
UPDATE `wallets` SET `states` = json_patch('{}', json_object(
	'dice', json_object('secret', `secret`, 'nextSeed', `next_seed`),
	'daily', `daily_on`,
	'latest', json(`latest`),
	'trivia tally', json(`paid_shows`)
)) WHERE `player` IS NOT NULL;--> statement-breakpoint
INSERT OR IGNORE INTO `open_seats` (`wallet`, `game`)
	SELECT `wallets`.`id`, `games`.`id` FROM `games` CROSS JOIN json_each(`games`.`players`) CROSS JOIN `wallets`
	WHERE `games`.`status` != 'over' AND `games`.`kind` = 'yahtzee' AND `wallets`.`id` = `value` AND `wallets`.`player` IS NOT NULL;--> statement-breakpoint
ALTER TABLE `wallets` DROP COLUMN `secret`;--> statement-breakpoint
ALTER TABLE `wallets` DROP COLUMN `next_seed`;--> statement-breakpoint
ALTER TABLE `wallets` DROP COLUMN `daily_on`;--> statement-breakpoint
ALTER TABLE `wallets` DROP COLUMN `paid_shows`;--> statement-breakpoint
ALTER TABLE `wallets` DROP COLUMN `latest`;
ALTER TABLE `steward_actions` ADD `helped` text;--> statement-breakpoint
ALTER TABLE `steward_actions` ADD `subject_id` text;--> statement-breakpoint
CREATE UNIQUE INDEX `steward_actions_by_subject` ON `steward_actions` (`author_id`,`subject_id`,`helped`);--> statement-breakpoint
ALTER TABLE `takes` ADD `helper_id` text;
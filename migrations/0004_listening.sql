CREATE TABLE `life_entries` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`entry` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `life_facts` (
	`author_id` text PRIMARY KEY NOT NULL,
	`facts` text NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `answers` ADD `happened` integer;--> statement-breakpoint
CREATE INDEX `answers_private` ON `answers` (`author_id`) WHERE visibility = 'private';--> statement-breakpoint
ALTER TABLE `questions` ADD `acknowledgement` text;--> statement-breakpoint
ALTER TABLE `questions` ADD `sensitive` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `takes` ADD `cue` text;--> statement-breakpoint
-- Her answers are read once more, for her people and years.
UPDATE `interviews` SET `heard_through` = 0;

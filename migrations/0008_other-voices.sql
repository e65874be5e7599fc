CREATE TABLE `voices` (
	`id` text PRIMARY KEY NOT NULL,
	`author_id` text NOT NULL,
	`person_id` text NOT NULL,
	`name` text NOT NULL,
	`answer_id` text,
	`text` text NOT NULL,
	`bytes` integer NOT NULL,
	`state` text NOT NULL,
	`token` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `voices_token_unique` ON `voices` (`token`);--> statement-breakpoint
CREATE INDEX `voices_by_author` ON `voices` (`author_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `voices_by_person` ON `voices` (`person_id`);--> statement-breakpoint
CREATE INDEX `voices_by_answer` ON `voices` (`answer_id`);
CREATE TABLE `second_languages` (
	`author_id` text PRIMARY KEY NOT NULL,
	`language` text NOT NULL,
	`done_for` text,
	`rests_until` integer NOT NULL,
	`stopped` text,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `translations` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`answer_id` text NOT NULL,
	`sources` text NOT NULL,
	`kind` text NOT NULL,
	`original` text NOT NULL,
	`language` text NOT NULL,
	`text` text NOT NULL,
	`mismatches` text NOT NULL,
	`correction_id` text,
	`typed_by` text,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `translations_by_answer` ON `translations` (`answer_id`);
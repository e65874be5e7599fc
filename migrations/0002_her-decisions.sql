CREATE TABLE `books` (
	`author_id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `changes` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`version` integer NOT NULL,
	`by` text,
	`sources` text NOT NULL,
	`undone` integer NOT NULL,
	`created_at` integer NOT NULL,
	`act` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `choices` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `cuts` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`answer_id` text NOT NULL,
	`words` text NOT NULL,
	`gone` text NOT NULL,
	`pauses_code` integer NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cuts_by_answer` ON `cuts` (`answer_id`);--> statement-breakpoint
CREATE TABLE `edits` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`story_id` text,
	`lead_in` text,
	`doubts` text NOT NULL,
	`told` text NOT NULL,
	`paragraphs` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `places` (
	`author_id` text NOT NULL,
	`id` text PRIMARY KEY NOT NULL,
	`stage_id` text,
	`position` integer,
	`left_out` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `places_by_author` ON `places` (`author_id`);--> statement-breakpoint
CREATE TABLE `relabelings` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`from` text NOT NULL,
	`to` text NOT NULL,
	`places` integer NOT NULL,
	`created_at` integer NOT NULL,
	`way_back` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` text PRIMARY KEY NOT NULL,
	`reply` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `receipts_by_expiry` ON `receipts` (`expires_at`);--> statement-breakpoint
ALTER TABLE `editions` ADD `revisions` text;--> statement-breakpoint
ALTER TABLE `editions` ADD `kept_before` integer;--> statement-breakpoint
ALTER TABLE `editions` ADD `failure` text;--> statement-breakpoint
ALTER TABLE `parts` ADD `revisions` text;--> statement-breakpoint
ALTER TABLE `steward_actions` ADD `change_id` text;--> statement-breakpoint
ALTER TABLE `print_orders` ADD `interrupted` integer DEFAULT false NOT NULL;
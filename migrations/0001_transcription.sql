ALTER TABLE `phrases` ADD `heard` text;--> statement-breakpoint
ALTER TABLE `phrases` ADD `last_error` text;--> statement-breakpoint
CREATE INDEX `phrases_unwritten` ON `phrases` (`author_id`) WHERE text is null;--> statement-breakpoint
ALTER TABLE `takes` ADD `cut` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `takes_uncut` ON `takes` (`cut`,`due_at`);
ALTER TABLE `imports` ADD `batch` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `imports` ADD `visibility` text DEFAULT 'family' NOT NULL;
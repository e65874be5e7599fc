CREATE TABLE `imports` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`bytes` integer NOT NULL,
	`keeps_original` integer NOT NULL,
	`helper_id` text,
	`helper_name` text,
	`created_at` integer NOT NULL,
	`finished_at` integer,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`helper_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE TABLE `tray_photos` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`import_id` text,
	`caption` text NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`in_album` integer NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `members` ADD `helper` integer DEFAULT false NOT NULL;
CREATE TABLE `preparations` (
	`id` text PRIMARY KEY NOT NULL,
	`order_id` text NOT NULL,
	`first_name` text DEFAULT '' NOT NULL,
	`last_name` text DEFAULT '' NOT NULL,
	`email` text,
	`date_of_birth` text,
	`language` text,
	`changed_at` integer NOT NULL,
	`reviewed` integer DEFAULT false NOT NULL,
	`giver_placed` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`order_id`) REFERENCES `gifts`(`order_id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `preparations_orderId_unique` ON `preparations` (`order_id`);--> statement-breakpoint
CREATE TABLE `prepared_items` (
	`preparation_id` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`thing` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`preparation_id`, `id`),
	FOREIGN KEY (`preparation_id`) REFERENCES `preparations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `gifts` ADD `opening_hash` text;
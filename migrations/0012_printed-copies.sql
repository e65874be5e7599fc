CREATE TABLE `copy_orders` (
	`id` text PRIMARY KEY NOT NULL,
	`author_id` text,
	`buyer_id` text,
	`buyer_email` text,
	`address` text,
	`status` text NOT NULL,
	`items` text NOT NULL,
	`color` integer NOT NULL,
	`level` text NOT NULL,
	`included_hardbacks` integer NOT NULL,
	`included_paperbacks` integer NOT NULL,
	`price` text NOT NULL,
	`file_token` text NOT NULL,
	`checkout_id` text,
	`checkout_url` text,
	`payment_intent` text,
	`refunded_at` integer,
	`checks` text,
	`attempted_at` integer,
	`job_id` text,
	`printer_status` text,
	`tracking_urls` text,
	`ending` text,
	`detail` text,
	`trouble` text,
	`troubled_at` integer,
	`told` text NOT NULL,
	`due_at` integer,
	`claimed_until` integer,
	`nudges` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`buyer_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `copy_orders_fileToken_unique` ON `copy_orders` (`file_token`);--> statement-breakpoint
CREATE INDEX `copy_orders_by_author` ON `copy_orders` (`author_id`);--> statement-breakpoint
CREATE INDEX `copy_orders_by_buyer` ON `copy_orders` (`buyer_id`);--> statement-breakpoint
CREATE INDEX `copy_orders_due` ON `copy_orders` (`due_at`);--> statement-breakpoint
ALTER TABLE `members` ADD `may_order` integer DEFAULT false NOT NULL;
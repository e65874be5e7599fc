CREATE TABLE `former_addresses` (
	`person_id` text NOT NULL,
	`email` text NOT NULL,
	`held_until` integer NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `former_addresses_by_person` ON `former_addresses` (`person_id`);--> statement-breakpoint
CREATE INDEX `former_addresses_by_email` ON `former_addresses` (`email`);--> statement-breakpoint
ALTER TABLE `gifts` ADD `resent_hash` text;--> statement-breakpoint
CREATE INDEX `gifts_by_resent_link` ON `gifts` (`resent_hash`);--> statement-breakpoint
ALTER TABLE `messages` ADD `reply` text;--> statement-breakpoint
ALTER TABLE `messages` ADD `outcome` text;--> statement-breakpoint
ALTER TABLE `print_orders` ADD `member_id` text;
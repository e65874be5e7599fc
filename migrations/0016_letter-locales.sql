ALTER TABLE `gifts` ADD `locale` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `locale` text;--> statement-breakpoint
ALTER TABLE `copy_orders` ADD `locale` text;--> statement-breakpoint
ALTER TABLE `tickets` ADD `locale` text;
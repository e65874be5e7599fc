ALTER TABLE `answers` ADD `manner` text;--> statement-breakpoint
ALTER TABLE `places` ADD `shape` text;--> statement-breakpoint
ALTER TABLE `photos` ADD `layout` text;--> statement-breakpoint
ALTER TABLE `photos` ADD `framing` text;
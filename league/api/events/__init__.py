"""What has happened and what waits: a campaign's feed and webhooks, and the caller's own notices."""

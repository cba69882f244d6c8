"""A campaign's own rules: drafted by an organiser, previewed, and adopted as a new version."""

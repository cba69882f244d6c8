"""Previewing a draft, adopting it, and reading the versions that a campaign has had."""

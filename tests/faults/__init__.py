"""The fault run: bots play over HTTP while real processes are killed. See docs/reliability.md."""

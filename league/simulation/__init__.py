"""Bots that play a campaign through the same services as people do, for `simulate` and the demo."""

"""The post-game sequence: small steps, fed by the pack's tables."""

"""The files that people write: packs, squad files and aftermath files."""

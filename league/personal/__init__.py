"""A person's own data: what is held, downloading it, and deleting it."""

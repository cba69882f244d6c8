"""The OpenAPI schema, and the page that tries it."""

"""One module a house rule."""

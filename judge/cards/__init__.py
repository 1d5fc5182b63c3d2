"""Cards as data: the ability model, and where definitions come from."""

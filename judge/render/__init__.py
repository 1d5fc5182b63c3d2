"""Terminal and JSON views of a record. All wording is in `messages/`."""

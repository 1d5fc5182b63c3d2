"""Keywords (rule 702) that are wholly made of general parts, a few lines each, by when they work."""

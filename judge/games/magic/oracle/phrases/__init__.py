"""The general grammar of Oracle text, one area a module. Each exports `PHRASES`."""

"""The grammar of Oracle text, one area a module. Each registers its rules when it is imported."""

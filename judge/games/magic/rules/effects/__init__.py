"""What each kind of instruction does, one area a module."""

"""The sentences, English and French side by side. Importing a module registers its rules."""

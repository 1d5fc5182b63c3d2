"""The World of Warcraft Trading Card Game. docs/wow.md says where each rule comes from."""

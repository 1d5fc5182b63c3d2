"""Says why, where a rule or a card makes the outcome differ from what a player would expect.

Nothing here changes the game. `occasions.py` says when a remark is worth its cost.
"""

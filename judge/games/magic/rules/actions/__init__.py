"""What can happen in a game. Each is proposed, replaced or prevented, performed, then seen by triggers."""

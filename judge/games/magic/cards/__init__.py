"""Where a card's definition comes from: the scenario, the bundled cards or the store."""

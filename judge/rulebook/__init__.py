"""Looking rules up: our own summaries (`summaries`), and the official text once imported (`official`)."""

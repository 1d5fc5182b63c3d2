"""`judge play`: a scenario that is written one line at a time, and ruled on as it grows."""

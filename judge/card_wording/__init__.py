"""Says in plain words how the judge reads a Magic card."""

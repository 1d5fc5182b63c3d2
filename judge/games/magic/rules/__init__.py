"""The chapters of the Comprehensive Rules."""

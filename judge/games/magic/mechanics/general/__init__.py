"""General parts that only one-off readings use. Like a mechanic, they wait until they are called for."""

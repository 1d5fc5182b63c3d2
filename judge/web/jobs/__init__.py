"""What a worker does. A job takes its `endpoints` arguments, and returns plain data or raises `Refusal`."""

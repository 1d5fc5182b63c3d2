"""What all games share: seats, priority, the stack, waiting triggers and questions."""

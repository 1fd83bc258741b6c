"""Plain functions about a school: what pupils may type, and what they are called."""

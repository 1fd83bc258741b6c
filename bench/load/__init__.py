"""The load generator: pupils who sign in and play, and time what their screens show."""

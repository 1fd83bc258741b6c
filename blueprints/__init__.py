"""Pages and routes. They are thin: rules are in games/, and queries in models/."""

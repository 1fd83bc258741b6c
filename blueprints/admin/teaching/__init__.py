"""The staff's Teach pages: classes, rooms, sets and practice."""

"""What the bots know how to draw and to recognise. `sketchbook` is the way in."""

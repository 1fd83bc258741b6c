"""One module for each benchmark. Its `measure` is told whether to be quick."""

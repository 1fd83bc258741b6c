"""Class lists: `read_upload`, `guess_layout`, `read_pupils`, then `prepare_import`."""

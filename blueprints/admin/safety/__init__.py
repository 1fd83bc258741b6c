"""The staff's Safety pages: cases, messages, the audit log and the filter."""

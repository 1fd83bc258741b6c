"""The staff's Points pages: the ledger, terms and assembly."""

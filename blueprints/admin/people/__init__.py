"""The staff's People pages: accounts, cards, class lists and leavers."""

"""Zibbit!: everyone writes one story, by proposing, voting and flagging against the clock."""

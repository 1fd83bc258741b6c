"""The administrator's Settings pages: the school, its games and signing in."""

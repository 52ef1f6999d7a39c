"""Who gets in: signing in, one-time links, and the page that manages people."""

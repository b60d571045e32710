"""The web server: routes, live rooms and storage."""

"""SQLite and PostgreSQL. Each query is written once, as a function of a connection."""

"""What outlasts the program: the SQLite store, and record files."""

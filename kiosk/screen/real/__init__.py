"""The table as referee, dealer and score sheet, for players who hold real cards."""

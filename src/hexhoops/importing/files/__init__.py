"""Each kind of file that holds a table, read as rows of text."""

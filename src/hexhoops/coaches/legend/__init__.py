"""`legend`: a learned value for positions, and one second of lookahead over the dice."""

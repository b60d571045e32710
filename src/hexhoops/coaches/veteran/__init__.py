"""`veteran`: exact odds against the other coach's best answer, and rules of thumb beyond them."""

"""The page of a squad's base: what stands there, what could, and the state of its vehicles."""

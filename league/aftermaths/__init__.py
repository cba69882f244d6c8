"""Each squad's post-game sequence, as workers and players take it forward."""

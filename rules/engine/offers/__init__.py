"""What a squad could do, found by trying the commands themselves."""

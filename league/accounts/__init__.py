"""Who people are: the user model, signing up, logging in and passwords."""

"""Results sheets coming in, and spreadsheets going out."""

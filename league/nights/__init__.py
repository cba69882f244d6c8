"""Club nights: who came, who plays whom, and on which table."""

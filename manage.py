#!/usr/bin/env python
"""The `musterbook` command, run from a checkout."""

from league.site.cli import main

if __name__ == "__main__":
    main()

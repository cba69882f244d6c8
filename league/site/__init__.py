"""The installation as a whole: settings, root URLs, the Celery app and the command line."""

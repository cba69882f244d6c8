class BackupError(Exception):
    """A backup or a restore cannot be done, and has changed nothing. The message is for the host."""


class Damaged(BackupError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"The backup is damaged: {reason}.")

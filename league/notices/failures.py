class Undelivered(Exception):
    """A message did not go. Organisers read the reason, so it never holds an address or another server's words."""

    def __init__(self, reason: str, *, is_final: bool = False) -> None:
        super().__init__(reason)
        self.is_final = is_final

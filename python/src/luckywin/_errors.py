class LuckywinError(Exception):
    """No result could be had. A failure is never turned into a score."""


class RequestError(LuckywinError):
    """The server refused the request, and would refuse it again."""

    # The defaults let pickle rebuild the error, as a process pool does.
    def __init__(self, message: str, status: int = 400, field: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.field = field

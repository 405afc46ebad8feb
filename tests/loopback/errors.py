"""Discord's ways of saying no."""

UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
TOO_LATE = 404, 10062, "Unknown interaction"
ALREADY_ANSWERED = 400, 40060, "Interaction has already been acknowledged."
TOO_MANY_FOLLOW_UPS = (
    400,
    40094,
    "This interaction has hit the maximum number of follow up messages",
)
NO_ACCESS = 403, 50001, "Missing Access"
TOKEN_EXPIRED = 401, 50027, "Invalid Webhook Token"
INVALID_FORM = 400, 50035, "Invalid Form Body"
UNAUTHORIZED = 401, 0, "401: Unauthorized"


class Refused(Exception):
    def __init__(self, status, code=0, message="Something went wrong"):
        self.status = status
        self.body = {"code": code, "message": message}
        self.headers = {}


class RateLimited(Refused):
    def __init__(self, retry_after, *, everywhere):
        super().__init__(429, message="You are being rate limited.")
        self.body |= {"retry_after": retry_after, "global": everywhere}
        self.headers = {
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if everywhere else "user",
        }
        if everywhere:
            self.headers["X-RateLimit-Global"] = "true"

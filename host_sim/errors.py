"""The one kind of error that the command line reports without a traceback."""


class UserError(Exception):
    """A mistake that the user can mend. Its text is one line that names the cause and the fix."""

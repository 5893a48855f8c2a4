class UserError(Exception):
    """Something that the person at the keyboard can fix. The message is one line and says how."""

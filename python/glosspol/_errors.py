"""Exceptions, which carry the command line's messages."""


class Error(Exception):
    """Any error from glosspol."""


class FileError(Error, OSError):
    """A file could not be opened, read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """A file does not exist."""


class FormatError(Error, ValueError):
    """A file's content is not what it should be."""


class RequestError(Error, ValueError):
    """The request cannot be met, such as training with no negative seed."""


class SeedWarning(UserWarning):
    """Some seeds were skipped, or cannot be trained on."""

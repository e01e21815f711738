"""A store as a log of named, checksummed records; the last of each name counts. See docs/saves.md."""

from binascii import crc32
from struct import pack

from stackwell.compat import TYPE_CHECKING, const
from stackwell.saves import DAMAGED, FOREIGN, FULL, NEWER, NONE, READ_ONLY

if TYPE_CHECKING:
    from stackwell.ports import Medium

FORMAT = const(1)  # goes up with any change that an earlier release would misread
_MAGIC = b"SWSV"
_HEADER = _MAGIC + bytes((FORMAT,))
_ERASED = b"\xff"
_LONGEST_NAME = const(32)
_PIECE = const(256)
_SIZES = const(3)  # bytes before a record's name
_CHECKSUM = const(4)
_NO_SPACE = const(28)  # ENOSPC, which the boards' errno module lacks


def _record(name: bytes, data: bytes) -> bytes:
    body = pack("<BH", len(name), len(data)) + name + data
    return body + pack("<I", crc32(body))


def _length(image: "bytes | memoryview", filler: bytes) -> int:
    """Without the filler at its end. A piece at a time, as the heap may have no room for a copy."""
    for at in range(len(image) // _PIECE * _PIECE, -1, -_PIECE):
        length = len(bytes(image[at : at + _PIECE]).rstrip(filler))
        if length:
            return at + length
    return 0


class Log:
    def __init__(self, medium: "Medium") -> None:
        self.medium = medium
        self.scan()

    def scan(self) -> None:
        self.records: dict[bytes, bytes] = {}
        self.end = 0  # where a record can be added; 0 if the whole log must be written afresh
        self.problem = NONE
        try:
            image = self.medium.read()
        except (OSError, MemoryError):
            self.problem = READ_ONLY  # what cannot be read must not be replaced
            return
        used = _length(image, _ERASED)
        if not used or not _length(image, b"\0"):
            return
        at = len(_HEADER)
        header = bytes(image[: min(at, used)])
        if used < at and _MAGIC.startswith(header):
            self.problem = DAMAGED
            return
        if not header.startswith(_MAGIC):
            self.problem = FOREIGN
        elif image[at - 1] > FORMAT:
            self.problem = NEWER
            return
        while at < used:
            if 0 < image[at] <= _LONGEST_NAME and at + _SIZES < len(image):
                middle = at + _SIZES + image[at]
                end = middle + image[at + 1] + (image[at + 2] << 8)
                if end < len(image) and bytes(image[end : end + _CHECKSUM]) == pack("<I", crc32(image[at:end])):
                    self.records[bytes(image[at + _SIZES : middle])] = bytes(image[middle:end])
                    at = end + _CHECKSUM
                    continue
            # A write that was cut starts where the log ends. What lies beyond a gap is someone else's.
            self.problem = self.problem or (FOREIGN if bytes(image[at : at + _SIZES]) == _ERASED * _SIZES else DAMAGED)
            if self.problem == FOREIGN:
                return
            at += 1
        if not self.problem and header == _HEADER:
            self.end = at

    def load(self, key: str) -> "bytes | None":
        return self.records.get(key.encode()) or None

    def save(self, key: str, data: bytes) -> bool:
        self.scan()  # two simulators may share one store
        name = key.encode()
        if self.problem != DAMAGED and self.records.get(name, b"") == data:
            return True
        return self.problem in (NONE, DAMAGED) and self.write(name, data)

    def take_over(self) -> bool:
        self.scan()
        return not self.problem or (self.problem != READ_ONLY and self.write(b"", b""))

    def write(self, name: bytes, data: bytes) -> bool:
        medium = self.medium
        records = dict(self.records)
        records[name] = data
        try:
            at = self.end if medium.appends else 0
            chunk = _record(name, data)
            if not at or at + len(chunk) > medium.size:
                at = 0
                chunk = _HEADER + b"".join([_record(key, records[key]) for key in sorted(records) if records[key]])
            if len(chunk) > medium.size:
                raise OSError(_NO_SPACE)
            medium.write(at, chunk)
            # Worn flash fails without a word.
            if bytes(medium.read()[at : at + len(chunk)]) == chunk:
                self.records = records
                self.problem = NONE
                return True
            self.problem = DAMAGED
        except (OSError, RuntimeError, MemoryError) as error:
            self.problem = FULL if isinstance(error, MemoryError) or error.args[:1] == (_NO_SPACE,) else READ_ONLY
        return False

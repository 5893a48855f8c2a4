"""What a judge and a session say to each other. Every reply is untrusted."""

import socket
from typing import Any

from msgspec import Raw, Struct, json

from autograder.plain.probes import Callee
from autograder.plain.show import shorten

OUR_PACKAGES = ("autograder", "reference")
NO_DEVICE = "DeviceUnavailable"
HEADER_BYTES = 4
TEXT_PER_CELL = 50_000
CUT_MARK = "\n[... output cut here: this cell printed too much ...]\n"


class Preload(Struct):
    """From the grader to the zygote, before any student code exists. A `Setup` follows."""

    modules: list[str]
    home: str


class Setup(Struct):
    sandbox: bool
    private: list[str]  # folders that stay unreadable wherever they lie
    home: str
    user: int | None  # whom a session becomes, where we are root and have no sandbox


class RunCell(Struct, tag=True):
    source: str
    statements: int | None  # run only this many top-level statements
    output_bytes: int
    by_instructor: bool


class TakeSnapshot(Struct, tag=True):
    """Followed by the socket on which the copy is to listen."""

    is_last: bool  # no cell follows, so the session itself can be the copy


class Call(Struct, tag=True):
    callee: Callee
    cases: list[Raw]
    output_bytes: int
    stand_ins: list[str]  # functions whose calls are to be passed to the judge


class Repeat(Struct, tag=True):
    """Calls a function several times on float32 tensors of a device. One reply gives the last result."""

    function: str
    case: Raw
    device: str
    times: int


class ReleaseMemory(Struct, tag=True):
    """Before a measurement: hand back the freed blocks, whose reuse would hide the peak."""

    eagerly: bool  # and each one freed from now on: they inflate the peak, but fresh ones are slow to get


Request = RunCell | TakeSnapshot | Call | Repeat | ReleaseMemory


class Error(Struct):
    name: str
    message: str = ""
    traceback: str = ""
    missing_module: str = ""

    def show(self) -> str:
        return (
            shorten(self.name)
            + f": {shorten(self.message)}" * bool(self.message)
            + f"\n{self.traceback[:4000]}".rstrip()
        )


class Output(Struct, omit_defaults=True):
    kind: str  # stdout, stderr, display or result
    data: dict[str, str]  # by MIME type


class Done(Struct, tag=True):
    refusal: str = ""


class Progress(Struct, tag=True):
    statements: int


class CellDone(Struct, tag=True):
    outputs: list[Output]
    error: Error | None = None
    result: str | None = None  # the text of the cell's last expression
    complaint: str = ""  # what the instructor's own code wrote to stderr


class Returned(Struct, tag=True):
    value: Any = None
    error: Error | None = None


class Need(Struct, tag=True):
    """A call of a stand-in, which the judge answers with a `Returned`."""

    function: str
    arguments: Raw  # positional, by keyword, and in a backward pass the gradient of the result


Reply = Done | Progress | CellDone | Returned | Need


def frame(message: Any) -> bytes:
    body = json.encode(message)
    return len(body).to_bytes(HEADER_BYTES) + body


def receive(channel: socket.socket, kind: Any) -> Any:
    """The next message from a trusted sender; EOFError once it has hung up."""
    size = int.from_bytes(_read(channel, HEADER_BYTES))
    return json.decode(_read(channel, size), type=kind)


def _read(channel: socket.socket, size: int) -> bytearray:
    data = bytearray()
    while len(data) < size:
        if not (chunk := channel.recv(size - len(data))):
            raise EOFError
        data += chunk
    return data

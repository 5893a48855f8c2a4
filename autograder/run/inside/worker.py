"""A session's side of the conversation. It shares a process with student code, so nothing here is trusted."""

import contextlib
import ctypes
import os
import random
import signal
import socket

from msgspec import json

from autograder.plain.probes import Callee
from autograder.plain.values import decode_arguments, encode
from autograder.run.inside import habitat
from autograder.run.inside.shell import Shell, describe
from autograder.run.inside.stubs import stub
from autograder.run.messages import (
    NO_DEVICE,
    Call,
    Done,
    Error,
    Need,
    Progress,
    ReleaseMemory,
    Repeat,
    Reply,
    Request,
    Returned,
    RunCell,
    TakeSnapshot,
    frame,
    receive,
)

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_TOO_LARGE = Returned({"opaque": "a value over the size limit"})


def serve(channel: socket.socket, shell: Shell) -> None:
    habitat.prepare()
    shell.capture_streams()
    worker = _Worker(channel, shell)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            worker.handle(receive(worker.channel, Request))


class _Worker:
    def __init__(self, channel: socket.socket, shell: Shell) -> None:
        self.channel, self._shell, self._pid = channel, shell, os.getpid()

    def handle(self, request: Request) -> None:
        match request:
            case RunCell():
                self._send(self._shell.run(request, lambda count: self._send(Progress(count))))
            case TakeSnapshot():
                self._take_snapshot(request.is_last)
            case Call():
                self._call(request)
            case Repeat():
                self._send(self._repeat(request))
            case ReleaseMemory():
                libc, kept_bytes = ctypes.CDLL(None), 2**18 if request.eagerly else 2**25
                libc.mallopt(_M_MMAP_THRESHOLD, kept_bytes)
                libc.mallopt(_M_TRIM_THRESHOLD, kept_bytes)
                libc.malloc_trim(0)
                self._send(Done())

    def _send(self, reply: Reply | bytes) -> None:
        if os.getpid() != self._pid:  # student code forked, and the child came back here
            os._exit(0)
        self.channel.sendall(reply if isinstance(reply, bytes) else frame(reply))

    def _take_snapshot(self, is_last: bool) -> None:
        channel = socket.socket(fileno=socket.recv_fds(self.channel, 1, 1)[1][0])
        if len(os.listdir("/proc/self/task")) > 1:
            channel.close()
            self._send(Done(refusal="a copy would lose the running threads"))
            return
        state = random.getstate()
        if is_last:
            signal.alarm(0)  # which a copy would not inherit
            self._send(Done())
        elif os.fork():
            channel.close()
            self._send(Done())
            return
        random.setstate(state)  # Python reseeds it in every child
        self.channel.close()
        self.channel, self._pid = channel, os.getpid()

    def _call(self, request: Call) -> None:
        self._shell.discard_output()
        room, namespace = request.output_bytes, self._shell.user_ns
        own = {name: namespace.pop(name) for name in request.stand_ins if name in namespace}
        tensors = request.callee.tensors
        namespace.update({name: stub(name, tensors, self._ask_the_judge) for name in request.stand_ins})
        for case in request.cases:
            arguments = decode_arguments(json.decode(case), tensors)
            reply = frame(self._result(request.callee, arguments, request.output_bytes))
            if len(reply) > max(room, 4096):
                reply = frame(_TOO_LARGE)
            room -= len(reply)
            self._send(reply)
        for name in request.stand_ins:
            namespace.pop(name, None)
        namespace.update(own)

    def _ask_the_judge(self, need: Need) -> Returned:
        self._send(need)
        reply: Returned = receive(self.channel, Returned)
        return reply

    def _repeat(self, request: Repeat) -> Returned:
        import torch

        self._shell.discard_output()
        arguments = decode_arguments(json.decode(request.case), tensors=True)
        try:
            tensors = [argument.to(request.device, torch.float32) for argument in arguments]
        except Exception as error:
            return Returned(error=Error(NO_DEVICE, describe(error).message))
        try:
            function = self._shell.user_ns[request.function]
            for _ in range(request.times):
                value = function(*(tensor.clone() for tensor in tensors))
            return Returned(encode(value))  # copying it back waits for the device
        except BaseException as error:
            return Returned(error=describe(error))

    def _result(self, callee: Callee, arguments: list[object], most_bytes: int) -> Returned:
        if callee.name not in self._shell.user_ns:
            return Returned(error=Error("NotImplementedError", f"{callee.name} is not defined"))
        try:
            value = callee.invoke(self._shell.user_ns[callee.name], arguments)
            return _TOO_LARGE if getattr(value, "nbytes", 0) > most_bytes else Returned(encode(value))
        except BaseException as error:
            return Returned(error=describe(error))

"""A class on one machine: memory and input-to-frame time for 30 kernels, leaks, and import time.

python -m benchmarks.classroom

There is no browser here: each student is a client that sends what link.js would.
"""

import asyncio
import compileall
import random
import statistics
import subprocess
import sys
import time
from importlib import import_module
from typing import Any

from jupyter_client.manager import start_new_async_kernel

from gamekit.text.files import PACKAGE

STUDENTS, SECONDS = 30, 40
SET_UP = "import matplotlib.pyplot\nfrom gamekit import cat, gomoku, snake, zhajinhua\n"
# For each game: its cell, the keys that a student presses by turns, and the moves a second.
GAMES = {
    "cat": ("cat.play(cat.new(blocks=0))", ["Enter", "u"], 1),
    "gomoku": ("gomoku.play(gomoku.new(opening=8))", ["Enter", "u", "ArrowUp"], 1),
    "zhajinhua": ("zhajinhua.play()", ["l", "c", "f", "n"], 1),
    "snake": ("snake.play(snake.new(14, 18), snake=snake.players.cycle)", [], 10),
}


class Student:
    def __init__(self, game: str, manager: Any, client: Any) -> None:
        self.game, self.manager, self.client, self.epoch, self.count = game, manager, client, 0, 0

    async def wait(self, request: str) -> float:
        """Follow a request to its end, and return when its first frame came."""
        frame = 0.0
        while True:
            message = await self.client.get_iopub_msg(timeout=120)
            content, data = message["content"], message["content"].get("data", {})
            if message["msg_type"] == "error":
                raise RuntimeError(content["evalue"])
            if "epoch" in data.get("state", {}):  # only a board's Link has one
                self.link, self.epoch = content["comm_id"], data["state"]["epoch"]
            if message["buffers"] and not frame:
                frame = time.perf_counter()
            if (
                message["parent_header"].get("msg_id") == request
                and content.get("execution_state") == "idle"
            ):
                return frame

    async def request(self, kind: str, content: dict[str, Any]) -> float:
        message = self.client.session.msg(kind, content, metadata={"cellId": "the game"})
        began = time.perf_counter()
        self.client.shell_channel.send(message)
        return await self.wait(message["header"]["msg_id"]) - began

    async def send(self, **event: object) -> float:
        data = {"method": "custom", "content": {"view": "one", "epoch": self.epoch, **event}}
        return await self.request("comm_msg", {"comm_id": self.link, "data": data})

    async def run_cell(self) -> None:
        code = SET_UP + GAMES[self.game][0]
        await self.request(
            "execute_request", {"code": code, "silent": False, "store_history": True}
        )
        await self.client.get_shell_msg(timeout=120)
        await self.send(type="shown")
        if self.game == "snake":
            await self.send(type="key", key=" ")

    async def move(self) -> float:
        keys, self.count = GAMES[self.game][1], self.count + 1
        return await (
            self.send(type="key", key=keys[self.count % len(keys)])
            if keys
            else self.send(type="tick")
        )

    async def play(self) -> list[float]:
        rate, times = GAMES[self.game][2], []
        began = time.perf_counter() + random.random()
        for i in range(SECONDS * rate):
            await asyncio.sleep(began + i / rate - time.perf_counter())
            times.append(await self.move())
        return [1000 * one for one in times if one > 0]  # a tick that queued up draws no frame

    def megabytes(self) -> float:
        return float(
            import_module("psutil").Process(self.manager.provisioner.pid).memory_info().rss / 1e6
        )


async def enroll(game: str) -> Student:
    student = Student(game, *await start_new_async_kernel(stderr=subprocess.DEVNULL))
    await student.run_cell()
    return student


async def lesson(name: str, students: list[Student]) -> None:
    times = [one for each in await asyncio.gather(*(s.play() for s in students)) for one in each]
    expected = sum(SECONDS * GAMES[student.game][2] for student in students)
    print(
        f"{name}: median {statistics.median(times):.0f} ms, "
        f"95% {statistics.quantiles(times, n=20)[-1]:.0f} ms, {len(times)} of {expected} frames; "
        f"{max(student.megabytes() for student in students):.0f} MB a student at most",
        flush=True,
    )


async def leaks(student: Student) -> None:
    sizes = [student.megabytes()]
    for _ in range(2):
        for _ in range(1000):
            await asyncio.sleep(0.011 * (student.game == "snake"))
            await student.move()
        sizes.append(student.megabytes())
    for _ in range(2):
        for _ in range(100):
            await student.send(type="gone")
            await student.run_cell()
        sizes.append(student.megabytes())
    print(
        f"{student.game}: MB at first, twice 1,000 moves, twice 100 re-runs:",
        *map(round, sizes),
        flush=True,
    )


def import_time(statement: str) -> float:
    script = f"from time import time; t = time(); {statement}; print(time() - t)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


def imports() -> None:
    compileall.compile_dir(PACKAGE, quiet=1)  # as an install does
    # A game loads its widgets only when `play` is asked for.
    lines = ["import ipycanvas", *(f"from gamekit.{game} import play" for game in ["maze", *GAMES])]
    # By turns, so that a busy moment falls on all of them alike.
    rounds = [[import_time(line) for line in lines] for _ in range(15)]
    best = [min(times) for times in zip(*rounds)]
    for line, seconds in zip(lines, best):
        print(f"{line}: {1000 * seconds:.0f} ms, {seconds / best[0]:.2f}×", flush=True)


async def main() -> None:
    imports()
    students: list[Student] = []
    try:
        for _ in range(STUDENTS // 3):
            students += await asyncio.gather(*map(enroll, list(GAMES)[:3]))
        await lesson("turn-based", students)
        await asyncio.gather(*map(leaks, students[:3]))
        for student in students:
            await student.send(type="gone")
            student.game = "snake"
            await student.run_cell()
        await lesson("snake", students)
        await leaks(students[-1])
    finally:
        await asyncio.gather(*(student.manager.shutdown_kernel(now=True) for student in students))


if __name__ == "__main__":
    asyncio.run(main())

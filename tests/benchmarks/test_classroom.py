"""The benchmark stands in for the browser, so it must keep up with how a board takes input."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from benchmarks.classroom import enroll


def test_a_students_key_brings_a_frame():
    async def seconds_to_a_frame():
        student = await enroll("gomoku")
        try:
            return await student.move()
        finally:
            student.client.stop_channels()
            await student.manager.shutdown_kernel(now=True)

    with ThreadPoolExecutor() as thread:  # the browser tests keep an event loop in this one
        seconds = thread.submit(asyncio.run, seconds_to_a_frame()).result()
    assert seconds > 0  # negative if no frame came

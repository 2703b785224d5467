"""A TCP tunnel on loopback that adds delay, or stops passing bytes while it still accepts them."""

import asyncio
import threading
from contextlib import suppress

from tests.support.servers import free_port


class Tunnel:
    """Started by `with`, in front of one of the tests' own servers."""

    def __init__(self, server, round_trip=0.0):
        self.port = free_port()
        self.round_trip = round_trip
        # Called with what a client sends. If it is true, the tunnel falls silent halfway through.
        self.falls_silent_at = lambda data: False
        self._server_port = server.port
        self._passing = asyncio.Event()
        self._passing.set()
        self._generation = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", self.port))
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def reroute(self, url):
        return url.replace(f":{self._server_port}/", f":{self.port}/")

    @property
    def is_silent(self):
        return not self._passing.is_set()

    def fall_silent(self):
        self._loop.call_soon_threadsafe(self._passing.clear)

    def resume(self):
        """Pass on all that was held back, however late it is."""
        self._loop.call_soon_threadsafe(self._passing.set)

    def forget_connections(self):
        """Those that are open stay open and silent for good. New ones work."""
        self._generation += 1
        self.resume()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _close(self):
        self._listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, from_client, to_client):
        generation, to_server = self._generation, None
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            outward, back = asyncio.Queue(), asyncio.Queue()
            await asyncio.gather(
                self._receive(from_client, outward),
                self._receive(from_server, back),
                self._send(outward, to_server, generation, is_outward=True),
                self._send(back, to_client, generation, is_outward=False),
            )
        for writer in filter(None, (to_client, to_server)):
            writer.close()

    async def _receive(self, reader, queue):
        with suppress(OSError):
            while data := await reader.read(2**20):
                queue.put_nowait((self._loop.time() + self.round_trip / 2, data))
        queue.put_nowait((self._loop.time() + self.round_trip / 2, b""))

    async def _send(self, queue, writer, generation, is_outward):
        data = True
        while data:
            due, data = await queue.get()
            await asyncio.sleep(due - self._loop.time())
            sent = 0
            if is_outward and not self.is_silent and self.falls_silent_at(data):
                self.falls_silent_at = lambda data: False
                self._passing.clear()
                sent = len(data) // 2
                writer.write(data[:sent])
            await self._passing.wait()
            if generation != self._generation:
                await asyncio.Future()
            writer.write(data[sent:])
        writer.close()

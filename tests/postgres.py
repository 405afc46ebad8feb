"""A real PostgreSQL of our own, on loopback, in a temporary folder."""

import asyncio
import contextlib
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import asyncpg

PASSWORD = f"secret{secrets.token_hex(8)}"  # It opens the server to whoever shares the machine.
# The system's cache outlives a killed server, so these tests lose nothing without fsync.
SETTINGS = ("listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off")


def find_programs():
    """Their folder, or None. Debian keeps it off the PATH."""
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(initdb).resolve().parent for initdb in found if initdb), None)


class Cluster:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.data = programs, folder, folder / "data"
        self.options = {"cwd": folder, "env": os.environ | {"LC_ALL": "C"}}
        self.process = None
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            user = pwd.getpwnam("nobody")
            os.chown(folder, user.pw_uid, user.pw_gid)
            self.options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def create(self):
        (password := self.folder / "password").write_text(PASSWORD)
        password.chmod(0o644)  # In a private folder.
        words = ["--username=tablee", f"--pwfile={password}", "--auth=password", "--encoding=UTF8"]
        initdb = [self.programs / "initdb", "--no-sync", *words, self.data]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self.options)

    def start(self):
        command = [self.programs / "postgres", "-D", self.data, "-p", str(self.port)]
        command += [f"--{setting}" for setting in SETTINGS]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self.options)
        while not self._is_ready():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            time.sleep(0.02)

    def _is_ready(self):
        with contextlib.suppress(FileNotFoundError):
            return "ready" in (self.data / "postmaster.pid").read_text().split()[-1:]

    def stop(self, how=signal.SIGQUIT):
        """By default as in a crash: the next start replays the log. SIGINT is a clean stop."""
        if self.process:
            self.process.send_signal(how)
            self.process.wait(60)

    @contextlib.asynccontextmanager
    async def stopped(self, how=signal.SIGQUIT):
        await asyncio.to_thread(self.stop, how)
        try:
            yield
        finally:
            await asyncio.to_thread(self.start)

    def url(self, database):
        return f"postgresql://tablee:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    async def empty_database(self):
        """Always the same one: creating and removing a database takes far longer."""
        await execute(
            url := self.url("postgres"), "DROP SCHEMA public CASCADE", "CREATE SCHEMA public"
        )
        return url


@contextlib.contextmanager
def running_cluster(programs):
    # Not under pytest's folder, which only root could enter.
    with tempfile.TemporaryDirectory(prefix="tablee-postgres-") as folder:
        cluster = Cluster(programs, Path(folder))
        try:
            cluster.create()
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


async def execute(url, *statements):
    """The rows of the last one."""
    connection = await asyncpg.connect(url)
    try:
        return [[tuple(row) for row in await connection.fetch(sql)] for sql in statements][-1]
    finally:
        await connection.close()

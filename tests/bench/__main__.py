"""Every benchmark, or those named, each in a process of its own."""

import subprocess
import sys

BENCHMARKS = (
    *("drawing", "presses", "starts", "steps", "scale", "load", "waits", "evening", "memory"),
    *("crashes", "late_presses", "leaderboard", "visits", "chances", "claims", "reviews"),
    "pairings",
)


def main(names):
    if unknown := set(names) - set(BENCHMARKS):
        return f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}."
    missed = []
    for name in names or BENCHMARKS:
        print(f"\n== {name} ==", flush=True)
        if subprocess.run([sys.executable, "-m", f"tests.bench.{name}"]).returncode:
            missed.append(name)
    return f"Missed a target: {', '.join(missed)}." if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

## In the terminal

demo-ready =
    The demo is running. Ctrl-C stops it, and nothing is kept. Play here:
    { $url }
demo-busy-port = Cannot use port { $port }: choose another with --port, or leave --port out to get a free one.
demo-missing-extra = The demo needs the “demo” extra: in Tablée's folder, run ./run demo, or pip install ".[demo]"

## On the page

demo-channel = games
demo-topic = Switch player with “Viewing as”. Scroll down for the buttons. Type / to pick a command.
demo-welcome =
    { "**" }Welcome!** This is the real bot on a simulated Discord, and a game has begun below.
    - **To switch player**, use “Viewing as” at the top of the page. Each tab can be someone else.
    - **To type a command** ({ $games } or `/table`), type `/`, pick it from the list, fill in its options, then press Enter. Typed in one go, it is only chat.
    - If a menu ignores your choice, another tab moved at that instant: reload the page.

"""The real bot on a simulated Discord, played in a browser. The page is in `data/demo`."""

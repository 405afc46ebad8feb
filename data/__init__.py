"""No logic: components, texts and art. Read them with `importlib.resources`."""

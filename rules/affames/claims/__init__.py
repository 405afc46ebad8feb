"""What a hint of Affamés may say. A claim's `creature` is a card's number in the box."""

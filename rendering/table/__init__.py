"""The screens that every game's table shares."""

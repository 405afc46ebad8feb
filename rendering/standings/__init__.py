"""The screens of statistics and of the leaderboard."""

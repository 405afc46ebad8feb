"""What finished games add up to: statistics and the leaderboard."""

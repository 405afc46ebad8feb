"""Swiss tournaments. A table's verdict owns its places: a tournament only adds them up."""

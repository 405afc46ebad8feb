series = { $most } and { $last }
seat-name = Player { $number }

series = { $most } et { $last }
seat-name = Joueur { $number }

game-pig = Pig

option-pig-pack = Cards in the pack

"""The Fantasy Trip in words: answers about options, the board of a turn, and dice."""

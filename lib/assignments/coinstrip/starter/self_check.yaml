# What the starter's self-check tries, by file.
# Each is tried on a new random board. There is a coin 1, whether coins count from 0 or from 1.
CoinStrip:
  - { call: getResource, args: [1] }
  - { call: isValidMove, args: [1, 0], returns: [false] }
  - { call: isValidMove, args: [1, -1], returns: [false] }
  - { call: isValidMove, args: [1, 1000], returns: [false] }
  - { call: isValidMove, args: [-1, 1], returns: [false] }
  - { call: setResource, args: [1, 0], returns: [false] }
  - { call: getPlayer }
  - { call: setPlayer, args: [1] }
  - { call: isGameOver, returns: [false] }
  - { call: displayBoard, prints: [] }
  - { typed: [1 0, 1000 1, one two], waits: true, prints: [] }

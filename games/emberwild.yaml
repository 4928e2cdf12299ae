format: 1
name: x
pieces: [{name: A, cost: 1, stats: {health: 1, attack: 1}}]

games:
  - bowler: Ann
    frames: X, X, 8-, 1-, 44, X, X, X, X, X3/
  - bowler: Zoë
    date: 2026-01-13
    sheet: X 7/ 9- X -8 8/ -6 X X X81
  - bowler: Zoë
    rolls: [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1]
  - bowler: Bob
    total: 150

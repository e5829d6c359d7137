# A line takes the name of the last of these positions that it passes through.
e4: King's Pawn
d4: Queen's Pawn
c4: English
Nf3: Réti
f4: Bird's Opening
b3: Larsen's Opening
b4: Polish Opening
g3: King's Fianchetto
e4 e5: Open Game
e4 e5 f4: King's Gambit
e4 e5 Nc3: Vienna Game
e4 e5 Bc4: Bishop's Opening
e4 e5 d4 exd4: Centre Game
e4 e5 d4 exd4 c3: Danish Gambit
e4 e5 Nf3 d6: Philidor Defence
e4 e5 Nf3 Nf6: Petroff Defence
e4 e5 Nf3 f5: Latvian Gambit
e4 e5 Nf3 Nc6 c3: Ponziani Opening
e4 e5 Nf3 Nc6 d4: Scotch Game
e4 e5 Nf3 Nc6 d4 exd4 Bc4: Scotch Gambit
e4 e5 Nf3 Nc6 Nc3 Nf6: Four Knights
e4 e5 Nf3 Nc6 Bc4: Italian Game
e4 e5 Nf3 Nc6 Bc4 Bc5: Giuoco Piano
e4 e5 Nf3 Nc6 Bc4 Bc5 b4: Evans Gambit
e4 e5 Nf3 Nc6 Bc4 Nf6: Two Knights
e4 e5 Nf3 Nc6 Bb5: Ruy Lopez
e4 e5 Nf3 Nc6 Bb5 Nf6: Berlin Defence
e4 e5 Nf3 Nc6 Bb5 a6 Bxc6: Exchange Ruy Lopez
e4 c5: Sicilian
e4 c5 c3: Alapin Sicilian
e4 c5 Nc3: Closed Sicilian
e4 c5 d4 cxd4 c3: Smith-Morra Gambit
e4 c5 Nf3 Nc6 Bb5: Rossolimo Sicilian
e4 c5 Nf3 d6 Bb5+: Moscow Sicilian
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6: Najdorf Sicilian
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6: Dragon Sicilian
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6: Scheveningen Sicilian
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6: Classical Sicilian
e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6: Accelerated Dragon
e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5: Sveshnikov Sicilian
e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6: Kan Sicilian
e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6: Taimanov Sicilian
e4 e6: French
e4 e6 d4 d5 e5: Advance French
e4 e6 d4 d5 exd5: Exchange French
e4 e6 d4 d5 Nd2: Tarrasch French
e4 e6 d4 d5 Nc3 Bb4: Winawer French
e4 c6: Caro-Kann
e4 c6 d4 d5 e5: Advance Caro-Kann
e4 c6 d4 d5 exd5: Exchange Caro-Kann
e4 d5: Scandinavian
e4 Nf6: Alekhine's Defence
e4 d6: Pirc Defence
e4 g6: Modern Defence
e4 Nc6: Nimzowitsch Defence
e4 b6: Owen's Defence
d4 d5 Bf4: London System
d4 Nf6 Bf4: London System
d4 d5 Nf3 Nf6 Bf4: London System
d4 Nf6 Nf3 e6 Bf4: London System
d4 Nf6 Nf3 g6 Bf4: London System
d4 d5 Nf3 Nf6 e3: Colle System
d4 d5 c4: Queen's Gambit
d4 d5 c4 dxc4: Queen's Gambit Accepted
d4 d5 c4 e6: Queen's Gambit Declined
d4 d5 c4 e6 Nc3 Nf6: Queen's Gambit Declined
d4 d5 c4 e6 Nf3 Nf6: Queen's Gambit Declined
d4 d5 c4 c6: Slav Defence
d4 d5 c4 c6 Nf3 Nf6 Nc3 e6: Semi-Slav
d4 d5 c4 e5: Albin Countergambit
d4 Nf6: Indian Defence
d4 Nf6 Bg5: Trompowsky Attack
d4 Nf6 c4 e5: Budapest Gambit
d4 Nf6 c4 c5: Benoni
d4 Nf6 c4 c5 d5 b5: Benko Gambit
d4 Nf6 c4 e6 g3: Catalan
d4 Nf6 c4 e6 Nc3 Bb4: Nimzo-Indian
d4 Nf6 c4 e6 Nf3 b6: Queen's Indian
d4 Nf6 c4 e6 Nf3 Bb4+: Bogo-Indian
d4 Nf6 c4 g6 Nc3 Bg7: King's Indian
d4 Nf6 c4 g6 Nf3 Bg7: King's Indian
d4 Nf6 c4 g6 Nc3 d5: Grünfeld
d4 f5: Dutch
d4 c5: Old Benoni
d4 e5: Englund Gambit

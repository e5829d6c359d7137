# The best stack, given a couple of hours. Other settings are as in default.yaml.
games: 20000
split:
  keep: 0.2
  test: 0.05
search:
  rounds: 60
  beam: 400
  max_heuristics: 1500

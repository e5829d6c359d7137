"""One module for each thing that foible does. Each is a function of the Python API and a command."""

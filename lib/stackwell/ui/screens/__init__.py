"""One module for each screen, in memory only while it shows. `run(app)` is a generator that yields once a frame."""

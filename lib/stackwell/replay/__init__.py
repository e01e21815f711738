"""Recording a game's buttons and playing them again. Internal, but for the file format in docs/saves.md."""

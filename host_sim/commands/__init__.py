"""One module for each `stackwell` command, with `add_arguments(parser)` and `run(args)`."""

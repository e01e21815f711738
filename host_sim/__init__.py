"""Everything that runs on a PC: simulator, flasher and command line. Internal."""

"""The simulator as a person meets it: window, terminal, sound, pictures and the serial link. Internal."""

.PHONY: package.json circuitpy

package.json:
	.venv/bin/python -m host_sim.flasher.bundles package.json

circuitpy:
	.venv/bin/python -m host_sim.flasher.bundles circuitpy $(BOARD)

.PHONY: package.json circuitpy emulate soak

package.json:
	.venv/bin/python -m host_sim.flasher.bundles package.json

circuitpy:
	.venv/bin/python -m host_sim.flasher.bundles circuitpy $(BOARD)

emulate:
	$(if $(UF2),,$(error name a Pico firmware image, as in: make emulate UF2=micropython.uf2))
	.venv/bin/python -m host_sim.emulator "$(UF2)" $(ARGS)

soak:
	.venv/bin/python -m tests.soak

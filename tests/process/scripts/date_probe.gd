extends SceneTree
## Prints two moments by the local clock: half past midnight and noon, on 25 October 2026 in Berlin.


func _initialize():
	for time in [1_792_881_000, 1_792_926_000]:
		print(Dates.day(time), " ", Dates.clock(time))
	quit()

extends "../support/suite.gd"

const LAPTOP = Rect2i(0, 0, 2560, 1380)
const MONITOR = Rect2i(2560, 0, 3840, 2160)


func _screens(...rects_and_scales):
	var screens: Array[Screen] = []
	for index in range(0, rects_and_scales.size(), 2):
		screens.append(Screen.new(rects_and_scales[index], rects_and_scales[index + 1]))
	return screens


func test_a_window_is_brought_into_view():
	var screens = _screens(Rect2i(0, 0, 1000, 800), 1.0, Rect2i(1000, 0, 1000, 800), 1.0)
	var cases = {
		Rect2i(1200, 50, 400, 300): Rect2i(1200, 50, 400, 300),
		Rect2i(1900, -50, 400, 300): Rect2i(1600, 0, 400, 300),
		Rect2i(-5000, 50, 400, 300): Rect2i(300, 250, 400, 300),
		Rect2i(-10, 0, 1010, 5000): Rect2i(0, 0, 1000, 800),
	}
	for rect in cases:
		same(Placement.in_view(rect, screens), cases[rect])


func test_an_edge_draws_from_further_on_a_finer_screen():
	var rect = Rect2i(30, 1056, 400, 300)
	same(Placement.snap(rect, _screens(LAPTOP, 1.0)), rect)
	same(Placement.snap(rect, _screens(LAPTOP, 2.0)).position, Vector2i(0, 1080))


func test_a_corner_stays_a_corner_when_its_screen_goes_moves_or_is_rescaled():
	var home = Screen.new(MONITOR, 1.0)
	var corner = Rect2i(MONITOR.end - Vector2i(420, 252), Vector2i(420, 252))
	var moved = Rect2i(Vector2i(-3840, 0), MONITOR.size)
	same(Placement.restore(corner, home, _screens(LAPTOP, 2.0, MONITOR, 1.0)), corner)
	same(Placement.restore(corner, home, _screens(LAPTOP, 2.0)), Rect2i(1720, 876, 840, 504))
	same(Placement.restore(corner, home, _screens(LAPTOP, 2.0, moved, 1.0)).end, moved.end)
	var twin = Rect2i(MONITOR.position - Vector2i(MONITOR.size.x, 0), MONITOR.size)
	var rescaled = MONITOR.grow_side(SIDE_BOTTOM, -20)
	same(Placement.restore(corner, home, _screens(twin, 1.0, rescaled, 1.5)).end, rescaled.end)
	same(Placement.restore(corner, home, _screens(MONITOR, 1.5)), Rect2i(5770, 1782, 630, 378))


func test_any_stored_place_ends_wholly_on_a_screen():
	var random = RandomNumberGenerator.new()
	random.seed = 11
	var any_rect = func():
		var corner = Vector2i(random.randi_range(-5000, 5000), random.randi_range(-3000, 3000))
		return Rect2i(corner, Vector2i(random.randi_range(1, 4000), random.randi_range(1, 3000)))
	for _case in 2000:
		var screens = _screens(any_rect.call(), random.randf_range(0.5, 4), any_rect.call(), 1.0)
		var home = Screen.new(any_rect.call(), random.randf_range(0.5, 4))
		var rect = Placement.restore(any_rect.call(), home, screens)
		rect.size = rect.size.maxi(1)
		rect = Placement.snap(rect, screens)
		check(screens.any(func(screen): return screen.rect.encloses(rect)), rect)


func test_the_interface_follows_the_systems_scale_and_not_the_screens_height():
	for shape in DesktopWindow.Shape.values():
		var size = DesktopWindow.DEFAULT_SIZES[shape]
		var plain = InterfaceScale.of(shape, size, 1.0, 1.0)
		near(InterfaceScale.of(shape, 2 * size, 2.0, 1.0), 2.0 * plain, 0.001)


func test_a_window_keeps_its_edges_at_any_size():
	var corner = Rect2i(LAPTOP.end - Vector2i(400, 200), Vector2i(400, 200))
	var anchor = Placement.anchor_of(corner, LAPTOP, Vector2.ZERO)
	var wide = Placement.at_anchor(Vector2i(9000, 300), anchor, LAPTOP)
	same(wide, Rect2i(0, 1080, 2560, 300))
	same(
		Placement.at_anchor(corner.size, Placement.anchor_of(wide, LAPTOP, anchor), LAPTOP), corner
	)

class_name RallyPlot
extends Control
## A bar for each recent rally, the current one last, under a line at the personal best.

const BAR_PITCH: float = 9.0
const MAX_BARS: int = 41
const MIN_SCALE: int = 10
const LABEL_SIZE: int = 14
const HEADROOM: float = 8.0
const INK: Color = Color("fff8ea")
const LIVE_COLOR: Color = Color("ffa066")
const BEST_COLOR: Color = Color("ffd166")

var _save_manager: SaveManager


func follow(save_manager: SaveManager) -> void:
	_save_manager = save_manager
	save_manager.court.volley_count_changed.connect(queue_redraw.unbind(1))
	save_manager.court.rally_ended.connect(queue_redraw.unbind(1))
	save_manager.loaded.connect(queue_redraw)


func _draw() -> void:
	if _save_manager == null:
		return
	var best: int = _save_manager.progression.best_volley
	var label: String = Words.of("best {count}", {"count": Numbers.short(best)})
	var font: Font = get_theme_default_font()
	var label_width: float = (
		font.get_string_size(label, HORIZONTAL_ALIGNMENT_LEFT, -1, LABEL_SIZE).x
	)
	var width: float = size.x - label_width - 6.0
	if width < 2.0 * BAR_PITCH:
		return
	var slots: int = clampi(int(width / BAR_PITCH), 1, MAX_BARS)
	var rallies: PackedInt64Array = _save_manager.progression.recent_rallies
	rallies.append(_save_manager.court.volley_count)
	rallies = rallies.slice(maxi(rallies.size() - slots, 0))
	var tallest: int = maxi(maxi(best, MIN_SCALE), Array(rallies).max())
	var unit: float = (size.y - HEADROOM) / tallest
	var pitch: float = width / slots
	for slot: int in slots:
		var index: int = slot - slots + rallies.size()
		var volleys: int = rallies[index] if index >= 0 else 0
		var color: Color = Color(INK, 0.55 if index >= 0 else 0.15)
		if slot == slots - 1:
			color = LIVE_COLOR
		elif volleys == best and best > 0:
			color = BEST_COLOR
		var height: float = maxf(volleys * unit, 2.0)
		draw_rect(Rect2(roundf(slot * pitch), size.y - height, floorf(0.7 * pitch), height), color)
	if best > 0:
		var y: float = size.y - best * unit
		draw_rect(Rect2(0.0, y - 1.0, width, 1.3), Color(BEST_COLOR, 0.8))
		var baseline: Vector2 = Vector2(width + 6.0, minf(y + 4.0, size.y))
		draw_string(font, baseline, label, HORIZONTAL_ALIGNMENT_LEFT, -1, LABEL_SIZE, BEST_COLOR)

class_name SettingSlider
extends MarginContainer
## A slider with a title and its value as text.

signal chosen(value: float)

@export var title: String
## Emits `chosen` only when a drag ends: for a setting that moves the slider itself.
@export var waits_for_release: bool = false

var describe: Callable = func(value: float) -> String: return Numbers.percent(value)

var _is_dragging: bool = false

@onready var _slider: HSlider = %Slider
@onready var _reading: Label = %Reading


func _ready() -> void:
	(%Title as Label).text = title
	_slider.accessibility_name = title
	_slider.value_changed.connect(_on_moved.unbind(1))
	_slider.drag_started.connect(func() -> void: _is_dragging = true)
	_slider.drag_ended.connect(_on_released.unbind(1))


func show_value(value: float, limits: Vector2, step: float) -> void:
	_slider.set_block_signals(true)
	_slider.min_value = snappedf(limits.x, step)
	_slider.max_value = snappedf(limits.y, step)
	_slider.step = step
	_slider.value = value
	_slider.set_block_signals(false)
	_reading.text = describe.call(_slider.value)


func _on_moved() -> void:
	_reading.text = describe.call(_slider.value)
	if not (waits_for_release and _is_dragging):
		chosen.emit(_slider.value)


func _on_released() -> void:
	_is_dragging = false
	if waits_for_release:
		chosen.emit(_slider.value)

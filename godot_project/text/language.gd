class_name Language
extends Node
## Loads the one translation that is in use: the player's choice, or else the system's language.

const SYSTEM: String = ""
const ENGLISH: String = "en"
## Each language's own name for itself, keyed by the name of its .po file.
const NAMES: Dictionary[String, String] = {
	"en": "English",
	"de": "Deutsch",
	"es": "Español",
	"fr": "Français",
	"pt_BR": "Português",
	"zh_CN": "简体中文",
}
const FONTS: Array[FontFile] = [
	preload("res://art/fonts/fredoka_medium.woff2"),
	preload("res://art/fonts/fredoka_semibold.woff2"),
]
const CHINESE_FONT: String = "res://art/fonts/noto_sans_sc_subset.woff2"

## The system's display language, unless --language gave another.
static var launch_locale: String = _find_launch_locale()

@export var settings: Settings

var _code: String
var _translation: Translation


## Runs before the settings are read, so that an error in them is shown in the system's language.
func _enter_tree() -> void:
	_use(closest(launch_locale))


func _ready() -> void:
	settings.changed.connect(_follow_settings)
	_follow_settings()


func _exit_tree() -> void:
	_unload()
	TranslationServer.set_locale(launch_locale)


## The engine hides --language from scripts, so look for its effect.
static func _find_launch_locale() -> String:
	var locale: String = TranslationServer.get_locale()
	var is_given: bool = locale != TranslationServer.standardize_locale(OS.get_locale())
	return locale if is_given else CourtDesktop.get_display_locale()


## Ignores the country, so pt_PT gets pt_BR.
static func closest(locale: String) -> String:
	for code: String in NAMES:
		if code.get_slice("_", 0) == locale.get_slice("_", 0):
			return code
	return ENGLISH


## Loaded on demand, as most players never need it.
static func load_chinese_font() -> void:
	for font: FontFile in FONTS:
		if font.fallbacks.is_empty():
			font.fallbacks = [load(CHINESE_FONT)]


func _follow_settings() -> void:
	_use(settings.language if settings.language in NAMES else closest(launch_locale))


func _use(code: String) -> void:
	if code == _code:
		return
	_code = code
	_unload()
	if code != ENGLISH:
		_translation = load("res://text/%s.po" % code)
		TranslationServer.add_translation(_translation)
	if code == "zh_CN":
		load_chinese_font()
	TranslationServer.set_locale(code)


func _unload() -> void:
	if _translation:
		TranslationServer.remove_translation(_translation)
		_translation = null

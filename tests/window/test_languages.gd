extends "../support/window_suite.gd"
## Looks at every view of a new game and of a finished one.

const PseudoLanguage = preload("../support/pseudo_language.gd")

## Each fault is told once.
var _faults = {}


func _note(is_fine, part, what):
	checks += 1
	if not is_fine and not _faults.has([part.name, what]):
		_faults[[part.name, what]] = true
		var path = game.get_path_to(part)
		failures.append("%s at %s: %s" % [path, get_window().size, what])


func _tour(language, look):
	for save in [{}, fixture("everything_bought.json").merged(away_for(86400, 200.0), true)]:
		write_save(save)
		write_settings({"language": language, "window_rect": [100, 100, 480, 320]})
		await add_game()
		await until(func(): return saves.absences_waiting == 0)
		court.running = false
		hud("MaxSpeed").show()
		await _look_at(game, look)
		for lesson in [] if save else Lessons.ORDER:
			hud("Hint").lesson = lesson
			hud("Hint")._show()
			await _look_at(hud("Lines"), look)
		await _tour_menu(look)
		if save:
			await resize(DesktopWindow.DEFAULT_SIZE)
			await _tour_menu(look)
			await _tour_rest(look)
		game.free()
		await reset_window()


func _tour_menu(look):
	for page in Menu.Page.values():
		menu().open_page(page)
		if page == Menu.Page.SHOP:
			for button in ["Balls", "Venues", "Finished", "Numbers"]:
				menu(button).button_pressed = true
		for chapter in menu("Chapters").get_children() if page == Menu.Page.SCRAPBOOK else []:
			chapter.pressed.emit()
			await _look_at(menu(), look)
		if page == Menu.Page.SAVE:
			menu("Reset").pressed.emit()
			menu("Picker").folder = OS.get_user_data_dir()
			menu("Export").pressed.emit()
		await _look_at(menu(), look)
	menu().hide()


func _tour_rest(look):
	await resize(DesktopWindow.MIN_SIZE)
	menu().watch(saves.get_away_replay(0), "While you were away")
	await _look_at(game, look)
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	game.get_node("%CompanionMover").step_size(-20)
	court.rally_ended.emit(saves.progression.best_volley - 1)
	game.get_node("%CompanionMenu").open()
	await _look_at(game, look)
	var compositor = start("xcompmgr")
	await until(func(): return get_window().size == DesktopWindow.RIBBON_SIZE)
	game.get_node("%CompanionMover").step_size(-20)
	await _look_at(game, look)
	stop(compositor.pid)


func _look_at(root, look):
	await frames(5)
	for part in root.find_children("*", "", true, false):
		if part is Control and part.is_visible_in_tree() or part is PopupMenu:
			look.call(part)


## As the player sees or hears them.
func _texts_of(part):
	var texts = []
	if part is PopupMenu:
		texts = range(part.item_count).map(part.get_item_text)
	elif part is TabContainer:
		texts = range(part.get_tab_count()).map(part.get_tab_tooltip)
	elif part.name != "Folder" and part is not LineEdit:
		texts = ["text", "tooltip_text", "accessibility_name", "accessibility_description"].map(
			part.get
		)
	return texts.filter(func(text): return text).map(part.atr)


func _check_fit(part):
	if part is TabContainer:
		_note(not part.get_tab_bar().get_offset_buttons_visible(), part, "a tab is hidden")
	if not (part is Label or part is Button) or part.text.is_empty() or part.name == "Folder":
		return
	var text = part.atr(part.text)
	var rect = part.get_global_rect()
	var view = get_viewport().get_visible_rect().grow(1.0)
	_note(rect.position.x >= view.position.x and rect.end.x <= view.end.x, part, text + " is out")
	if menu().is_ancestor_of(part):
		_note(menu().size.x <= 1.0 - menu().offset_left, menu(), "a page has widened the menu")
	var is_wrapped = part.autowrap_mode != TextServer.AUTOWRAP_OFF
	var room = part.size.x - part.get_theme_stylebox("normal").get_minimum_size().x
	var font_size = part.get_theme_font_size("font_size")
	var can_break_anywhere = is_wrapped and TranslationServer.get_locale() == "zh_CN"
	for piece in [] if can_break_anywhere else text.split(" " if is_wrapped else "\n"):
		var width = part.get_theme_font("font").get_multiline_string_size(piece, 0, -1, font_size).x
		_note(width <= room + 2.0, part, piece + " is cut")
	if part is Label:
		_note(part.get_visible_line_count() >= part.get_line_count(), part, text + " loses a line")


func test_no_label_is_clipped_in_any_language():
	for language in Language.NAMES:
		await _tour(language, _check_fit)


func test_no_label_is_clipped_in_a_longer_language():
	var pseudo = PseudoLanguage.new()
	TranslationServer.add_translation(pseudo)
	same(Words.of("Pause"), "Pàüsê ñn")
	await _tour("en", _check_fit)
	TranslationServer.remove_translation(pseudo)


## In Chinese, a word in Latin letters was either left on purpose or never translated.
func test_nothing_on_show_is_left_in_english():
	var words = RegEx.create_from_string("[A-Za-z]{2,}")
	var translated = "".join(load("res://text/zh_CN.po").get_translated_message_list())
	var meant = RegEx.create_from_string("{\\w+}").sub(translated, " ", true)
	meant += " ".join(Language.NAMES.values())
	var allowed = words.search_all(meant).map(func(found): return found.get_string())
	var look = func(part):
		for text in _texts_of(part):
			var found = words.search_all(text).map(func(each): return each.get_string())
			_note(found.all(allowed.has), part, text + " is not translated")
	await _tour("zh_CN", look)


func test_every_control_has_a_name_for_a_screen_reader():
	var look = func(part):
		if part is BaseButton or part is Slider or part is LineEdit or part is ItemList:
			var has_words = part is Button and part.text
			_note(has_words or part.accessibility_name, part, "it has no name")
	await _tour("en", look)

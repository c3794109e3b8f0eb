extends "../support/suite.gd"


func _speak(language):
	settings().change(&"language", language)
	await frames()


func test_the_fonts_have_every_character_of_every_language():
	await add_game()
	for language in Language.NAMES:
		await _speak(language)
		var text = Language.NAMES[language] + Numbers.whole(1234567) + Numbers.times(1.5)
		for digits in 19:
			text += Numbers.short(int(pow(10, digits)))
		var source = load("res://text/%s.po" % ("de" if language == "en" else language))
		var list = (
			source.get_message_list if language == "en" else source.get_translated_message_list
		)
		text += "".join(list.call()).replace("\n", "")
		check(text.length() > 5000, language)
		for font in Language.FONTS:
			var missing = Array(text.split()).filter(func(it): return not font.has_char(ord(it)))
			same("".join(missing), "")


func test_numbers_and_plurals_are_written_as_the_language_does():
	await add_game()
	var cases = {
		"en": ["1,234", "110,000", "1.23M", "×1.5", "0 days", "1 day"],
		"de": ["1.234", "110.000", "1,23 Mio.", "×1,5", "0 Tage", "1 Tag"],
		"es": ["1234", "110.000", "1,23 M", "×1,5", "0 días", "1 día"],
		"fr": ["1 234", "110 000", "1,23 M", "×1,5", "0 jour", "1 jour"],
		"pt_BR": ["1.234", "110.000", "1,23 mi", "×1,5", "0 dia", "1 dia"],
		"zh_CN": ["1,234", "110,000", "123万", "×1.5", "0天", "1天"],
	}
	for language in cases:
		await _speak(language)
		var texts = (
			[1234, 110_000].map(Numbers.whole) + [Numbers.short(1_239_999), Numbers.times(1.5)]
		)
		for count in 2:
			texts.append(Words.plural("{count} day", "{count} days", count))
		same(texts.map(func(text): return text.replace("\u00a0", " ")), cases[language])


func test_the_systems_locale_finds_the_nearest_language():
	var locales = ["pt_PT", "de_AT", "zh_Hans_CN", "es", "ja_JP", "C", ""]
	same(locales.map(Language.closest), ["pt_BR", "de", "zh_CN", "es", "en", "en", "en"])


func test_what_is_on_show_follows_a_change_of_language():
	write_save(away_for(3600, 2000.0))
	await add_game()
	menu().open_page(Menu.Page.SETTINGS)
	await _speak("de")
	check("120K" not in hud("Welcome").text and "Welcome" not in hud("Welcome").text)
	check(hud("Friendship").text.begins_with("120.0") and "paddle" not in hud("Hint").text)

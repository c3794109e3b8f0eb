extends "../support/suite.gd"
## A host's own use of the balance and of time away.


func before():
	add_court()


func _pay_for(length):
	saves.progression.last_quit_at = away_for(length).last_quit_at
	return saves.calculate_offline_rewards()


func test_offline_rewards_pay_an_hour_cap_at_eight_and_clear_the_stamp():
	add_saves()
	saves.progression.idle_fp_per_minute = 10.0
	same(saves.calculate_offline_rewards(), 0)
	same([_pay_for(3600), _pay_for(315360000), _pay_for(-3600)], [600, 4800, 0])
	same([saves.progression.last_quit_at, saves.progression.soul_balance], [0, 5400])


func test_every_absence_is_told_with_its_capped_length_even_if_it_pays_nothing():
	write_save(away_for(100_000, 0.0))
	court = null
	add_saves()
	var absences = record(saves.time_away)
	var welcomes = record(saves.welcome_back)
	await frames()
	saves.clock_offset += 3600
	await frames()
	_pay_for(120)
	same([absences.size(), absences[0], welcomes], [3, 28_800, []])
	near(absences[1], 3600, 1)


func test_spending_takes_all_of_the_amount_or_nothing():
	add_saves()
	saves.award(10)
	var balances = record(saves.friendship_changed)
	same([saves.spend(11), saves.spend(4), saves.spend(-1), balances], [false, true, false, [6]])
	expect_logged("amount must be 0 or more")


func test_pay_past_the_largest_balance_gets_one_warning_and_no_false_welcome():
	add_saves()
	var welcomes = record(saves.welcome_back)
	saves.progression.idle_fp_per_minute = 60.0
	saves.award(1e25)
	saves.spend(100)
	same([_pay_for(3600), _pay_for(3600), welcomes], [100, 0, [100]])
	expect_logged("soul_balance stops at")


func test_a_currency_of_ones_own_is_paid_once_from_time_away_and_saved_at_once():
	write_save(away_for(600))
	write_text("user://slot.json", JSON.stringify(away_for(100_000)))
	add_saves()
	saves.save_path = "user://slot.json"
	var custom = saves.progression.custom
	saves.time_away.connect(func(length): custom["gold"] = custom.get("gold", 0) + length)
	await until(func(): return read_save("user://slot.json").has("custom"), 5.0)
	same(custom.gold, 28_800)
	saves.clock_offset += 3600
	remove_child(saves)
	near(read_save("user://slot.json").custom.gold, 32_400, 1)
	saves.free()

extends Node
## Checks, and ways to wait for something to check.

var checks = 0
var failures = []
## The errors and warnings logged so far. Any that is left at the end fails the test.
var logged


func before():
	pass


func check(is_true, what = "it is not so"):
	checks += 1
	if not is_true:
		var caller = get_stack().filter(func(frame): return "/test_" in frame.source)
		failures.append("line %s: %s" % [caller[0].line if caller else "?", what])


func same(actual, expected):
	check(actual == expected, "expected %s, but got %s" % [expected, actual])


func near(actual, expected, slack):
	var what = "expected %s within %s, but got %s" % [expected, slack, actual]
	check(absf(actual - expected) <= slack, what)


## Claims one logged error or warning.
func expect_logged(text):
	var index = logged.find_custom(func(message): return text in message)
	check(index >= 0, "nothing logged has '%s'" % text)
	if index >= 0:
		logged.remove_at(index)
		print("EXPECTED: ", text)


func frames(count = 2):
	for _frame in count:
		await get_tree().process_frame


func seconds(length):
	await get_tree().create_timer(length).timeout


func until(condition, patience = 15.0):
	var started = Time.get_ticks_msec()
	while not condition.call() and Time.get_ticks_msec() - started < patience * 1000.0:
		await get_tree().process_frame
	check(condition.call(), "it never happened")


## A list that gains a signal's first argument, or true, each time it is emitted.
func record(source):
	var heard = []
	source.connect(func(...arguments): heard.append(arguments[0] if arguments else true))
	return heard

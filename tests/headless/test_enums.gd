extends "../support/suite.gd"
## Each class's constants are real enums, which the editor completes and checks.

const ENUMS = {
	"Ball": ["State"],
	"Paddle": ["Side", "Controller"],
	"CourtFriend": ["Flaw"],
	"CourtFeat": ["Measure"],
	"CourtReplay": ["Moment"],
}


func _compile(body):
	var script = GDScript.new()
	script.source_code = "func use(paddle: Paddle, ball: Ball) -> void:\n\t" + body
	return script.reload()


func test_every_constant_but_a_limit_is_in_an_enum():
	for type in ENUMS:
		same(Array(ClassDB.class_get_enum_list(type, true)), ENUMS[type])
		for constant in ClassDB.class_get_integer_constant_list(type, true):
			check(ClassDB.class_get_integer_constant_enum(type, constant), constant)


func test_a_script_can_name_them_and_is_told_of_the_wrong_one():
	same(_compile("var state: Ball.State = ball.state; paddle.set_meta('a', state)"), OK)
	same(_compile("paddle.controller = Paddle.Controller.CHASE; ball.serve()"), OK)
	same(_compile("paddle.controller = Ball.STORED; ball.serve()"), ERR_PARSE_ERROR)
	expect_logged('"Ball.State" as "Paddle.Controller"')
	expect_logged('a variable of type "Paddle.Controller"')

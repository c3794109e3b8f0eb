class_name WishWords
extends RefCounted
## A wish in the player's words.

## By CourtWish.Goal: its key in `Visitor.lines`, and in a report.
const LINES: PackedStringArray = ["chain", "rally", "pay"]
const FIGURES: PackedStringArray = ["longest_chain", "longest", "best_rally_pay"]


static func name_of(number: int) -> Dictionary:
	return {"name": Words.of(GuestList.visitor_for(number).title)}


static func goal(wish: CourtWish) -> String:
	var amount: Dictionary = {"amount": Numbers.short(wish.amount)}
	match wish.goal:
		CourtWish.CHAIN:
			return Words.of("A chain of {amount}", amount)
		CourtWish.RALLY:
			return Words.of("A rally of {amount}", amount)
	return Words.of("{amount} friendship from one rally", amount)


static func conditions(wish: CourtWish) -> String:
	var lines: PackedStringArray = []
	if wish.venue:
		lines.append(Words.titled(Words.translatable("Place"), Words.of(wish.venue.title)))
	if wish.ball:
		lines.append(Words.titled(Words.translatable("Your ball"), Words.of(wish.ball.title)))
	return "\n".join(lines)


static func speech(wish: CourtWish) -> String:
	var lines: Dictionary = GuestList.visitor_for(wish.number).lines
	var said: PackedStringArray = lines.get("thanks" if wish.is_met else LINES[wish.goal], [""])
	return Words.of(said[wish.number % said.size()])


## Whether the venue and the ball in use are those that it asks for.
static func is_here(shop: CourtShop, wish: CourtWish) -> bool:
	return wish.venue == shop.get_venue() and wish.ball in [null, shop.get_ball()]


## How near the night in `report` comes to each wish that it could meet.
static func forecast(shop: CourtShop, report: Dictionary) -> String:
	var lines: PackedStringArray = []
	for wish: CourtWish in shop.get_wishes():
		if is_here(shop, wish) and not wish.is_met:
			var best: int = report[FIGURES[wish.goal]]
			var facts: Dictionary = {"goal": goal(wish), "best": Numbers.short(best)}
			facts.merge(name_of(wish.number))
			lines.append(
				(
					Words.of("{name}'s wish: {goal}. A night like this meets it!", facts)
					if best >= wish.amount
					else Words.of("{name}'s wish: {goal}. A night like this reaches {best}.", facts)
				)
			)
	return "\n".join(lines)

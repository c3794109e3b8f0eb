class_name BallKind
extends CourtBallKind
## A kind of ball as this game shows it.

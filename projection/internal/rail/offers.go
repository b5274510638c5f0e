package rail

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
)

// Offers collects the legal moves. A step may propose more than is legal: each
// proposal is put through the checks that would judge it as a move.
type Offers struct {
	g     *Game
	actor events.Seat
	moves []view.Move
	// movesOnly leaves out the explanations, for a bot.
	movesOnly bool
	// short is set if only a bot's Shortlist is wanted.
	short *Shortlist
}

// Add proposes a move by the player whom the game waits for.
func (o *Offers) Add(e events.Event, about string, args ...any) bool {
	return o.AddFor(o.actor, e, about, args...)
}

// AddFor proposes a move by any player, and reports whether it is legal.
func (o *Offers) AddFor(by events.Seat, e events.Event, about string, args ...any) bool {
	if _, refused := o.g.plan(by, e); refused != nil {
		return false
	}
	move := view.Move{By: by, Event: e}
	if !o.movesOnly {
		move.About = o.g.books.Currency().Sprintf(about, args...)
	}
	o.moves = append(o.moves, move)
	return true
}

// Remark adds to what is said of the move that was last added.
func (o *Offers) Remark(format string, args ...any) {
	if !o.movesOnly {
		o.moves[len(o.moves)-1].About += o.g.books.Currency().Sprintf(format, args...)
	}
}

// Costs says what the move that was last added costs.
func (o *Offers) Costs(cost events.Money) {
	if cost > 0 && !o.movesOnly {
		o.moves[len(o.moves)-1].Cost = cost
		o.Remark(", for %v", cost)
	}
}

// AddRange proposes a move whose price may be anything from the one that the
// event holds, least, up to most.
func (o *Offers) AddRange(by events.Seat, e events.Event, least, most events.Money, about string, args ...any) {
	if least <= most && o.AddFor(by, e, about, args...) && least < most {
		o.moves[len(o.moves)-1].Range = &view.Range{Min: int64(least), Max: int64(most)}
	}
}

// AddSteps is AddRange for a price that goes up from least in whole steps.
func (o *Offers) AddSteps(by events.Seat, e events.Event, least, most, step events.Money, about string, args ...any) {
	before := len(o.moves)
	if least <= most {
		o.AddRange(by, e, least, most-(most-least)%step, about, args...)
	}
	if len(o.moves) > before && o.moves[before].Range != nil {
		o.moves[before].Range.Step = int64(step)
	}
}

// Quietly stops refusals from being written out, until its result is called.
func (g *Game) Quietly() (restore func()) {
	was := g.quiet
	g.quiet = true
	return func() { g.quiet = was }
}

func (g *Game) moves(movesOnly bool) []view.Move { return g.collect(&Offers{movesOnly: movesOnly}) }

// collect has the waiting step and the side moves make their offers.
func (g *Game) collect(o *Offers) []view.Move {
	if g.over() {
		return nil
	}
	defer g.Quietly()()
	actor := g.actor()
	o.g, o.actor = g, actor.Seat
	if g.waiting.Offer != nil {
		g.waiting.Offer(g, o)
	}
	usual := "end your turn"
	if !actor.isPlayer() {
		usual = "skip the " + string(g.waiting.Name) + " step"
	}
	if o.Add(passOf(actor), "%s", cmp.Or(g.waiting.PassMeans, usual)) && actor.Company != nil && g.InTurn() && o.short == nil {
		o.Add(&events.Done{}, "pass what is left of the turn")
	}
	awaited := len(o.moves)
	for _, side := range g.Rules.SideMoves {
		side.Offer(g, o)
	}
	for i := awaited; i < len(o.moves); i++ {
		o.moves[i].Side = true
	}
	if g.timeIsUp(g.clock.now) {
		for seat := g.After(actor.Seat); seat != actor.Seat; seat = g.After(seat) {
			o.moves = append(o.moves, view.Move{By: seat, Event: &events.CallTime{}, About: "end the game: time has run out"})
		}
	}
	others := func(m view.Move) int {
		if m.By == actor.Seat {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(o.moves, func(a, b view.Move) int { return others(a) - others(b) })
	return o.moves
}

// withHint gives a refusal something to try: the mover's legal move that is most
// like the refused one or, among several of other types, the list of them.
func (g *Game) withHint(refused Refusal, act game.Act) Refusal {
	if refused.Hint != "" {
		return refused
	}
	refused.Hint = "status"
	typed, best, choices := act.Event.Words(), -1, 0
	for _, move := range g.moves(true) {
		if move.By != act.By {
			continue
		}
		choices++
		words, likeness := move.Event.Words(), 0
		for likeness < min(len(words), len(typed)) && words[likeness] == typed[likeness] {
			likeness++
		}
		if move.Event.Type() != act.Event.Type() {
			likeness = 0
		}
		if likeness > best {
			refused.Hint, best = words, likeness
		}
	}
	if best == 0 && choices > 1 {
		refused.Hint = "moves"
	}
	return refused
}

// AddRoll proposes the draw that the game waits for, whose outcome is not yet known.
func (o *Offers) AddRoll(about string) {
	o.moves = append(o.moves, view.Move{By: o.actor, Event: &events.Roll{}, About: about})
}

package stockmarket

import (
	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// The rules that only Stock Market can refuse a move by.
var (
	mustEnter     = refusal.NewRule("must-enter", "A worker who begins a turn with enough cash enters the market before throwing.")
	notAWorker    = refusal.NewRule("not-a-worker", "Only a player who is off the board takes a job or enters the market.")
	notAStart     = refusal.NewRule("not-a-start-square", "The market is entered on a START square.")
	noPurchase    = refusal.NewRule("no-purchase-open", "Shares are bought only on landing on a stock's square or entrance, once, and only of that stock.")
	overLimit     = refusal.NewRule("purchase-limit", "A meeting's entrance sells one share a landing.")
	badCount      = refusal.NewRule("bad-share-count", "A purchase or sale is of one share or more.")
	notHeld       = refusal.NewRule("shares-not-held", "A player sells only shares that they hold.")
	cannotGoBroke = refusal.NewRule("cannot-go-broke", "A player goes broke only from the board, before throwing or while owing a fee.")
	badOrders     = refusal.NewRule("bad-throw-orders", "Orders answer meetings with yes, no or ask, and name no amount below zero.")
)

// refuse says no, and suggests the plainest move that is legal instead.
func (g *Game) refuse(rule *refusal.Rule, format string, args ...any) *refusal.Error {
	return rule.Refuse(g.sprintf(format, args...)).Try(g.Moves()[0].Event.Words())
}

func (g *Game) notNow(what string) error {
	return g.refuse(game.NotNow, "%s cannot %s now, and must %s.", g.name(), what, g.waiting())
}

// RuleFor implements game.Game.
func (g *Game) RuleFor(e events.Event) string {
	switch e.(type) {
	case *events.Job:
		return "A worker may take any job, free, ahead of any throw. Every throw of its numbers, by anyone, pays its salary."
	case *events.Enter:
		return g.sprintf("A worker may enter the market on any START square before throwing, and must on beginning a turn with %v or more.", g.LeaveWorkAt)
	case *events.Roll:
		return "A throw pays the workers whose job lists its total. A piece on the board then moves that far, the way that its square points. " +
			"A landing on the ring moves the indicator first, and then pays a dividend, forces a sale or costs a fee."
	case *events.Meeting:
		return "A player who holds a stock, and is on its entrance with steps to go, may turn into its meeting. " +
			"A landing there on an \"N for 1\" space multiplies the holding."
	case *events.Buy, *events.Done:
		return "After landing on a stock's square or entrance a player may make one purchase of it, at the current price. Buying or declining ends the turn."
	case *events.Sell:
		return "On their own turn a player may sell at current prices before the throw, and at lowest prices after it."
	case *events.Pay:
		return "A fee is fixed on landing. If cash does not cover it, the player sells shares and then pays it whole, or goes broke."
	case *events.Broke, *events.BackToWork:
		return "A player who goes broke gives all cash and shares to the bank, is let off any fee, and picks a job."
	case *events.CallTime:
		return "Once the time limit has run out any player may end the game, and the greatest worth wins."
	case *events.EndGame:
		return "The players may agree to end the game, and the greatest worth wins."
	case *events.Correct:
		return "The players may agree to move money or shares, to put right a mistake."
	}
	return ""
}

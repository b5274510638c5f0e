package moves

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// Effect is what a move would do.
type Effect struct {
	// Happens has the sentences that playing it would give.
	Happens []string
	// Warnings name what a player may not have foreseen: a change of president or
	// phase, a float, a rusting, a closing or the end of the game.
	Warnings []string
	// Cash and Prices have each one that would change.
	Cash, Prices []Change
}

// Change is a figure of a player, a company or a stock, before and after a move.
type Change struct {
	Name          string
	Before, After events.Money
}

// Preview plays a move on a copy of the position. Its error is the move's refusal.
func Preview(game *projection.Log, by events.Player, e events.Event) (Effect, error) {
	position, happened, err := game.After(by, e)
	if err != nil {
		return Effect{}, err
	}
	before, after := game.Status(), position.Status()
	effect := Effect{Cash: changes(cashOf(before), cashOf(after)), Prices: changes(pricesOf(before), pricesOf(after))}
	for _, h := range happened {
		if h.Text != "" {
			effect.Happens = append(effect.Happens, h.Text)
		}
	}
	if before.Rail != nil {
		effect.Warnings = railWarnings(before.Rail, after.Rail, e)
	}
	if after.Over && !before.Over {
		effect.Warnings = append(effect.Warnings, "The game ends.")
	}
	return effect, nil
}

// figure is an amount that belongs to a name.
type figure struct {
	name   string
	amount events.Money
}

func cashOf(s view.Status) (all []figure) {
	for _, p := range s.Players {
		all = append(all, figure{string(p.Name), p.Cash})
	}
	if s.Rail != nil {
		for _, c := range slices.Concat(s.Companies, s.Unstarted) {
			all = append(all, figure{string(c.ID), c.Cash})
		}
	}
	return all
}

func pricesOf(s view.Status) (all []figure) {
	if s.Market != nil {
		for _, stock := range s.Stocks {
			all = append(all, figure{stock.Name, stock.Price})
		}
		return all
	}
	for _, c := range s.Companies {
		all = append(all, figure{string(c.ID), c.Price})
	}
	return all
}

func changes(before, after []figure) (all []Change) {
	for _, old := range before {
		i := slices.IndexFunc(after, func(f figure) bool { return f.name == old.name })
		if i >= 0 && after[i].amount != old.amount {
			all = append(all, Change{old.name, old.amount, after[i].amount})
		}
	}
	return all
}

func railWarnings(before, after *view.Rail, e events.Event) (warnings []string) {
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	// Trains also leave a company in a merger or an exchange.
	cause := ""
	if after.Phase != before.Phase {
		cause = " to rust"
		warn("Phase %s begins.", after.Phase)
	}
	// A train that the move names is sold, traded in or discarded on purpose.
	var named []events.Train
	for _, choice := range ChoicesOf(e) {
		if choice.Kind == KindTrain {
			named = append(named, events.Train(choice.ID))
		}
	}
	left := slices.Concat(after.Companies, after.Unstarted)
	for _, old := range slices.Concat(before.Companies, before.Unstarted) {
		i := slices.IndexFunc(left, func(c view.Company) bool { return c.ID == old.ID })
		// A company that may start again goes back among those that have not.
		if i < 0 || i >= len(after.Companies) && old.Floated {
			warn("%s closes.", old.ID)
			continue
		}
		now := left[i]
		if old.President != nil && now.President != nil && *old.President != *now.President {
			warn("%s becomes president of %s in place of %s.", *now.President, old.ID, *old.President)
		}
		if now.Floated && !old.Floated {
			warn("%s floats.", old.ID)
		}
		if lost := without(without(old.Trains, now.Trains), named); len(lost) > 0 {
			warn("%s loses %s%s: %s.", old.ID, prose.Count(len(lost), "train"), cause, prose.List(lost, "and"))
		}
	}
	return warnings
}

// without takes one train off a list for each of some others.
func without(trains, others []events.Train) []events.Train {
	trains = slices.Clone(trains)
	for _, other := range others {
		if i := slices.Index(trains, other); i >= 0 {
			trains = slices.Delete(trains, i, i+1)
		}
	}
	return trains
}

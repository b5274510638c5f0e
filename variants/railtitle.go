package variants

import (
	"slices"
	"strconv"

	"scrip/events"
)

// The house rules that the rail titles share, beside those that every title has.
const (
	FirstRoundSellRestriction Choice = "first_round_sell_restriction"
	BestRun                   Choice = "best_run"
	SiteQuirks                Flag   = "site_quirks"
)

// The values of FirstRoundSellRestriction and BestRun.
const (
	FirstRound      = "first-round"
	FirstShareRound = "first-share-round"
	BestRunRequired = "required"
)

// registerRail adds a rail title. Needs refuses a setup that lacks what the
// title's own rules count on.
func registerRail(t Title, needs func(*Setup, *Rail) error) {
	t.components = func() Components { return new(Rail) }
	t.start = func() Start { return new(RailStart) }
	t.check = func(s *Setup) error {
		r := s.Components.(*Rail)
		seating := r.Seating(len(s.Players))
		if seating == nil {
			return invalid("players", "has no entry for %d players", len(s.Players))
		}
		if need := seating.Cash * events.Money(len(s.Players)); need > r.Bank {
			return invalid("bank", "%d cannot pay the players their starting cash of %d in all", r.Bank, need)
		}
		return needs(s, r)
	}
	register(&t)
}

// railSwitches declares the rules that every rail title has, then a title's own.
func railSwitches(sell Switch, own ...Switch) []Switch {
	best := BestRun.declare("optional", []string{"optional", BestRunRequired},
		"optional: a company may run for less than it could. required: less than the best run is refused.")
	return slices.Concat(limits(0, "set of operating rounds"), []Switch{sell, best}, own)
}

func sellRestriction(value string) Switch {
	return FirstRoundSellRestriction.declare(value, []string{FirstRound, FirstShareRound},
		"When the first ban on selling ends. first-round: once everybody has passed, even in the auction. first-share-round: after the first stock round.")
}

func siteQuirks() Switch {
	return SiteQuirks.declare(false, "Reproduces the flaws of 18xx.games, which games recorded there may need.").importedFlag(true)
}

// imported sets the value for a game from 18xx.games.
func (s Switch) imported(value string) Switch {
	s.Imported = value
	return s
}

func (s Switch) importedFlag(on bool) Switch { return s.imported(strconv.FormatBool(on)) }

// needsOption refuses an optional rule that is on without its figures.
func needsOption(s *Setup, r *Rail, key Flag) error {
	if s.Rules.On(key) && r.Option(string(key)) == nil {
		return invalid("options", "needs an entry for %s, which is on", key)
	}
	return nil
}

// needsIDs refuses a list that lacks an entry which a title's rules name.
func needsIDs(key string, have []string, need ...string) error {
	for _, id := range need {
		if !slices.Contains(have, id) {
			return invalid(key, "needs the entry %q, which this title's rules name", id)
		}
	}
	return nil
}

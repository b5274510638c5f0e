package variants

import "scrip/events"

// The house rules that the rail titles share, beside those that every title has.
const (
	FirstRoundSellRestriction Choice = "first_round_sell_restriction"
	BestRun                   Choice = "best_run"
	SiteQuirks                Flag   = "site_quirks"
)

// The values of FirstRoundSellRestriction and BestRun.
const (
	FirstRound      = "first-round"
	FirstPass       = "first-pass"
	FirstShareRound = "first-share-round"
	BestRunRequired = "required"
)

// checkRail refuses a setup that is wrong only for its number of players or its house rules.
func checkRail(s *Setup) error {
	r := s.Components.(*Rail)
	seating := r.Seating(len(s.Players))
	if seating == nil {
		return invalid("players", "has no entry for %d players", len(s.Players))
	}
	if need := seating.Cash * events.Money(len(s.Players)); need > r.Bank && !r.own.EndlessBank {
		return invalid("bank", "%d cannot pay the players their starting cash of %d in all", r.Bank, need)
	}
	if needs := releasedChecks[s.Title.Name]; needs != nil {
		return needs(s, r)
	}
	return nil
}

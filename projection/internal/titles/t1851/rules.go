// Package t1851 is what 1851 does differently from the other rail titles.
package t1851

import (
	"cmp"
	"slices"
	"strconv"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// The title's switches.
const (
	firstStockTurn variants.Choice = "first_stock_turn"
	faceValue      variants.Flag   = "face_value_between_presidents"
)

// tables are the title's own tables in its TOML.
type tables struct {
	treasuryLimit            events.Percent
	redToRed                 events.Money
	twoYellowFrom, dealsFrom string
}

func readTables(s *rail.Setup) (f tables, err error) {
	const limit, twoYellow, deals = "treasury_limit_percent", "two_yellow_from_phase", "train_deals_from_phase"
	err = cmp.Or(s.Spec.Table(limit, &f.treasuryLimit), s.Spec.Table("red_to_red_bonus", &f.redToRed),
		s.Spec.Table(twoYellow, &f.twoYellowFrom), s.Spec.Table(deals, &f.dealsFrom))
	if err == nil && (f.treasuryLimit < 1 || f.treasuryLimit > 100) {
		err = &variants.Error{Key: limit, Problem: "must be from 1 to 100"}
	}
	return f, cmp.Or(err, parts.CheckPhases(s, twoYellow, f.twoYellowFrom), parts.CheckPhases(s, deals, f.dealsFrom))
}

// Rules are the rules of 1851.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	f, err := readTables(s)
	r := parts.Standard()
	r.Auction = parts.DealStep
	if s.Switches.Chosen(firstStockTurn) == "after_ln_president" {
		r.On.Awarded.Add(openAfterPresident)
	}
	r.PaysCompany, r.UsefulUpgrades, r.BrokenBank = events.Treasury, true, rail.EndsRound
	r.May.Sell.Add(parts.HasOperated)
	r.Turn = []*rail.Step{
		rail.TrackStep, rail.TokenStep, rail.RunStep,
		parts.Dividends{RisesAtPrice: true, Half: true}.Step(),
		parts.Trains{Finance: parts.PresidentHelpsWithDeals}.Step(),
		parts.Issuing{RedeemsUpTo: f.treasuryLimit}.Step(),
	}
	parts.TwoYellowTiles(r, func(g *rail.Game) bool { return g.Reached(f.twoYellowFrom) })
	r.Adjust.Runner.Add(f.addRedToRed)
	parts.DealsFromPhase(r, f.dealsFrom)
	if s.Switches.On(faceValue) {
		r.May.BuyTrain.Add(parts.DealsAtFaceValue)
	}
	r.Adjust.Phases.Add(f.showPhases)
	r.Explain(explanations)
	return r, cmp.Or(err, checkDeal(s), addCapital(s, r))
}

var explanations = map[events.Type]string{
	"roll":        "Each player is dealt one private at random, and pays its price.",
	"buy_share":   "A stock turn ends with its one purchase. A share costs par until the company floats, and then the market price, which the company gets for one from its treasury.",
	"sell_shares": "A company can be sold once it has finished a turn. The bank pays the price from before the sale, and the price falls a row for each share.",
	"payout":      "The bank pays each holder their part of the revenue, and the company that of its treasury shares. The price rises if the sum is at least the price.",
	"pay_half":    "The company keeps half of what it earned, rounded down to tens, and pays out the rest. The price rises if that rest is at least the price.",
	"issue":       "After its first turn a company may end a turn by selling treasury shares to the pool, at the market price, which then falls a row for each.",
	"redeem":      "After its first turn a company may end a turn by buying its shares from the pool, at the market price, up to the limit of its treasury.",
}

// checkDeal refuses a variant under which the privates cannot be dealt.
func checkDeal(s *rail.Setup) error {
	key, dealt := "players."+s.Seating.ID, 0
	for _, p := range s.Spec.Privates {
		if len(s.Seating.Privates) > 0 && !slices.Contains(s.Seating.Privates, p.ID) {
			continue
		}
		if dealt++; p.Price > s.Seating.Cash {
			return &variants.Error{Key: key + ".cash", Problem: "cannot pay for the private " + string(p.ID) + ", which a player is dealt"}
		}
	}
	if strconv.Itoa(dealt) != s.Seating.ID {
		return &variants.Error{Key: key + ".privates", Problem: "must name one private for each player"}
	}
	return nil
}

// openAfterPresident gives priority to the player after the one who is dealt a presidency.
func openAfterPresident(g *rail.Game, p *rail.Private) {
	if p.Power(variants.ComesWithPresidency) != nil {
		g.Priority = g.After(g.PlayerOwning(p))
	}
}

func (f tables) addRedToRed(_ *rail.Game, _ *rail.Company, r *track.Runner) {
	r.Extras = append(r.Extras, track.Extra{Name: "red to red", RedEnds: true, Each: func(track.Call) events.Money { return f.redToRed }})
}

func (f tables) showPhases(g *rail.Game, phases []view.Phase) {
	for i := range phases {
		tiles, deals := view.Fact{Name: "yellow tiles", Value: "1"}, view.Fact{Name: "train deals", Value: "no"}
		if i >= g.Spec.PhaseIndex(f.twoYellowFrom) {
			tiles.Value = "2"
		}
		if i >= g.Spec.PhaseIndex(f.dealsFrom) {
			deals.Value = "yes"
		}
		phases[i].Facts = append(phases[i].Facts, tiles, deals)
	}
}

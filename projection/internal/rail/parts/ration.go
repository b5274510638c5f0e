package parts

import (
	"cmp"
	"slices"

	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

var oneBankTrain = refusal.NewRule("one-bank-train", "In the early phases a company buys at most one train from the bank in a turn.")

// ration lists the phases that allow one bank train a turn.
type ration []string

// rationState remembers the latest turn in which a train was bought from the bank.
type rationState struct{ boughtIn int }

func (s *rationState) Clone() rail.State { return new(*s) }

// RationTrains lets a company buy only one train from the bank in a turn, in the
// phases that the title lists under one_bank_train_in.
func RationTrains(s *rail.Setup, r *rail.Rules) error {
	const key = "one_bank_train_in"
	var phases ration
	err := s.Spec.Table(key, &phases)
	r.States.Add(&rationState{})
	r.May.BuyTrain.Add(phases.allows)
	r.On.TrainBought.Add(phases.count)
	r.Adjust.Phases.Add(phases.show)
	return cmp.Or(err, CheckPhases(s, key, phases...))
}

func (r ration) inForce(g *rail.Game) bool { return slices.Contains(r, g.Phase().ID) }

func (r ration) allows(g *rail.Game, p rail.Purchase) rail.Refusal {
	if p.Seller == nil && rail.StateOf[*rationState](g).boughtIn == g.TurnCount && r.inForce(g) {
		return g.Refuse(oneBankTrain, "%v has bought a train from the bank in this turn, and phase %s allows only one.", p.Buyer, g.Phase().ID)
	}
	return nil
}

// count ends the step after the turn's bank train, unless another company has one to sell.
func (r ration) count(g *rail.Game, p rail.Purchase) {
	if p.Seller != nil {
		return
	}
	rail.StateOf[*rationState](g).boughtIn = g.TurnCount
	if p.Private == nil && r.inForce(g) && !OthersOwnTrains(g, p.Buyer) {
		g.CloseStep()
	}
}

func (r ration) show(_ *rail.Game, phases []view.Phase) {
	for i := range phases {
		fact := view.Fact{Name: "bank trains", Value: "any"}
		if slices.Contains(r, phases[i].Name) {
			fact.Value = "one a turn"
		}
		phases[i].Facts = append(phases[i].Facts, fact)
	}
}

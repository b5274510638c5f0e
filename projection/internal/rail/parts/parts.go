// Package parts holds the steps and rules that several rail titles share. A
// title lists those that it has. Like the kernel, this package names no title.
package parts

import (
	"fmt"

	"scrip/projection/internal/rail"
	"scrip/variants"
)

// Standard is the rules of the family, for a title to start from.
func Standard() *rail.Rules {
	return &rail.Rules{
		Auction:    rail.AuctionStep,
		Stock:      rail.StockStep,
		Turn:       []*rail.Step{rail.TrackStep, rail.TokenStep, rail.RunStep, DividendStep, TrainStep, PrivatesStep},
		Interrupts: []*rail.Step{rail.ParStep, rail.HomeStep, rail.DiscardStep},
		SideMoves:  []*rail.Step{BuyPrivateMoves, ExchangeMoves},
		NextRound:  rail.UsualRounds,
	}
}

// CheckPhases refuses a key of a title's own tables if it names a phase that the title lacks.
func CheckPhases(s *rail.Setup, key string, phases ...string) error {
	for _, id := range phases {
		if s.Spec.PhaseIndex(id) < 0 {
			return &variants.Error{Key: key, Problem: fmt.Sprintf("there is no phase %q", id)}
		}
	}
	return nil
}

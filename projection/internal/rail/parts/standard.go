// Package parts holds the steps and rules that several rail titles share. A
// title lists those that it has. Like the kernel, this package names no title.
package parts

import "scrip/projection/internal/rail"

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

package parts

import "scrip/projection/internal/rail"

// DealsAllowed is the event of the train with which companies may begin to buy each other's trains.
const DealsAllowed = "cross_buys_allowed"

// DealsAfterEvent is a check for May.BuyTrain. It refuses another company's train until
// DealsAllowed has happened, but the trains step still counts that train as one to wait for.
func DealsAfterEvent(g *rail.Game, p rail.Purchase) rail.Refusal {
	if p.Seller != nil && !g.Happened(DealsAllowed) {
		return g.Refuse(rail.NotOnSale, "Companies cannot buy each other's trains in phase %s.", g.Phase().ID)
	}
	return nil
}

// DealsFromPhase keeps the companies' trains off the market until a phase, so that no step waits for them.
func DealsFromPhase(r *rail.Rules, phase string) {
	r.May.Resell.Add(func(g *rail.Game, _ *rail.Company, _ *rail.Train) rail.Refusal {
		if !g.Reached(phase) {
			return g.Refuse(rail.NotOnSale, "Companies cannot buy each other's trains before phase %s.", phase)
		}
		return nil
	})
}

// DealsAtFaceValue is a check for May.BuyTrain. Companies of different presidents trade only at the printed price.
func DealsAtFaceValue(g *rail.Game, p rail.Purchase) rail.Refusal {
	if p.Seller != nil && p.Seller.President != p.Buyer.President && p.Price != p.Train.Price {
		return g.Refuse(rail.BadPrice, "Between different presidents %s train costs exactly %v.", rail.WithArticle(p.Train.Name), p.Train.Price)
	}
	return nil
}

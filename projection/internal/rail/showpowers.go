package rail

import (
	"cmp"
	"strings"

	"scrip/events/prose"
	"scrip/variants"
)

// describePowers says in words what a private does besides paying.
func (g Reader) describePowers(p *Private) string {
	var parts []string
	for i := range p.Spec.Powers {
		if text := g.describePower(p, &p.Spec.Powers[i]); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "; ")
}

func (g Reader) describePower(p *Private, power *variants.Power) string {
	hexes, company := prose.Join(power.Hexes, " "), cmp.Or(string(p.Company), "the first company")
	switch power.Type {
	case variants.BlocksHexes:
		return "blocks " + hexes + " while a player owns it"
	case variants.Exchange:
		return "exchanges for a share of " + company
	case variants.ComesWithShare:
		return "comes with a share of " + company
	case variants.ComesWithPresidency:
		return "comes with the presidency of " + company
	case variants.ClosesOnFirstTrain:
		return "closes when " + company + " buys a train"
	case variants.ClosesOnFirstRun:
		return "closes when " + company + " first runs"
	case variants.NeverCloses:
		return "never closes while a player owns it"
	case variants.FreeTerrain:
		return "no terrain cost on " + hexes
	case variants.TerrainHalfPrice:
		return "halves the terrain cost of " + power.Gauge + " track"
	}
	if p.Used {
		return ""
	}
	if text, own := g.Rules.powers[power.Type]; own {
		return strings.ReplaceAll(text, "%s", hexes)
	}
	amount := g.books.Currency().Format(power.Amount)
	return map[variants.PowerType]string{
		variants.LayTile:         "lays a tile on " + hexes,
		variants.LayTileAndToken: "lays a tile and a token on " + hexes,
		variants.LayTileWhenSold: "its seller may upgrade " + hexes,
		variants.IncomeChange:    "pays " + amount + " from phase " + power.Phase,
		variants.TerrainDiscount: amount + " off " + power.Terrain + " terrain",
		variants.TrainDiscount:   amount + " off one " + string(power.Train) + " train",
		variants.TunnelDiscount:  amount + " off a tunnel",
		variants.PortBonus:       amount + " more at one port",
		variants.BonusMarker:     amount + " more at " + hexes,
	}[power.Type]
}

package t18al

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// objective is a hex on which a company's token earns it a bonus from the bank.
type objective struct {
	Hex   events.Hex   `toml:"hex"`
	Bonus events.Money `toml:"bonus"`
}

type objectives map[events.Company]objective

func addObjectives(s *rail.Setup, r *rail.Rules) error {
	var all objectives
	err := s.Spec.Table("objectives", &all)
	r.On.Tokened.Add(all.pay)
	r.Adjust.Status.Add(func(g *rail.Game, s *view.Status) {
		all.show(g, s.Companies)
		all.show(g, s.Unstarted)
	})
	r.Adjust.Marks.Add(func(g *rail.Game, c *rail.Company, shown rail.Marks) rail.Marks {
		if h, open := all.open(g, c); open {
			shown.Destinations = append(shown.Destinations, h)
		}
		return shown
	})
	return err
}

// pay follows a company's token. No company gets two on one hex, so the bonus is paid once at most.
func (all objectives) pay(g *rail.Game, c *rail.Company) {
	stations := g.Board.Stations(c.Owner())
	newest, goal := stations[len(stations)-1].Hex, all[c.ID]
	if g.Map.Hex(newest).ID == goal.Hex {
		g.Narrate("%v has reached its objective, and gets %v from the bank.", c, goal.Bonus)
		g.Because("a token on %s earns %v a bonus of %v", g.PlaceName(newest), c, goal.Bonus)
		g.Pay(books.Bank, c.Account, goal.Bonus, "objective bonus", c)
	}
}

// open is the hex of a company's objective, if it has yet to place a token there.
func (all objectives) open(g *rail.Game, c *rail.Company) (track.Hex, bool) {
	h, has := g.Map.FindHex(all[c.ID].Hex)
	_, reached := g.Board.StationOn(h, c.Owner())
	return h, has && !reached
}

func (all objectives) show(g *rail.Game, companies []view.Company) {
	for i := range companies {
		shown := &companies[i]
		if _, open := all.open(g, g.Company(shown.ID)); open {
			text := g.Books().Currency().Sprintf("%v at %s", all[shown.ID].Bonus, all[shown.ID].Hex)
			shown.Facts = append(shown.Facts, view.Fact{Name: "objective", Value: text})
		}
	}
}

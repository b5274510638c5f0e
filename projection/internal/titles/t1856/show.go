package t1856

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

var explanations = map[events.Type]string{
	"par":          "A company starts with the capital that the bank's next train sets: escrow up to the 4s, incremental with the 5s, and then full.",
	"buy_share":    "A share from the IPO costs par. An incremental company gets the money, an escrow company that for its first five shares, and the bank the rest.",
	"loan":         "Until the first 6 train a company may take one loan a turn, up to the number of its shares that players hold. Each costs interest every turn.",
	"repay":        "A company repays loans in its loans step. As the CGR forms, a company in debt survives only if its president repays them all.",
	"interest":     "Under site_quirks, a company that has not run pays its interest only after its next move. This move does nothing else.",
	"merge":        "A company that is not rescued goes to the CGR with all that it owns. Its shareholders get one share of the CGR for every two.",
	"remove_token": "The new CGR keeps one token on a hex, and ten in all. It keeps the homes of the companies that it has absorbed.",
	"borrow_train": "Until it has owned a permanent train, a CGR without trains may borrow the bank's last kind for a turn, free.",
	"buy_right":    "A bridge or tunnel right adds to each route that ends at Buffalo or Sarnia. It is paid for to the company that owns the private, or else the bank.",
	"marker":       "GLSC closes, and each route of its company to one port earns more until the first 6 train.",
	"bankrupt":     "A president who cannot raise the price of a compulsory train, or clear a debt, sells all that can be sold. The game ends.",
}

func show(g *rail.Game, s *view.Status) {
	for _, list := range [][]view.Company{s.Companies, s.Unstarted} {
		for i := range list {
			c := g.Company(list[i].ID)
			list[i].Amounts = view.Amounts{"escrow": charterOf(g, c).Escrow}
			list[i].Facts = append(list[i].Facts, companyFacts(g, c)...)
			if d, seeks := sought(g, c); seeks {
				list[i].Destination = &view.Destination{From: d.From, To: slices.Clone(d.To)}
			}
		}
	}
	for i := range s.Privates {
		for _, r := range stateOf(g).rights {
			if shown := &s.Privates[i]; r.Private == shown.ID {
				shown.Power = "comes with a " + r.ID + " right, and sells the others"
			}
		}
	}
	if now := presentStart(g); slices.ContainsFunc(s.Unstarted, func(c view.Company) bool { return c.ID != national(g).ID }) {
		s.Facts = append(s.Facts, view.Fact{Name: "a new company", Value: fmt.Sprintf("%s capital, operates with %d%% sold", now.Capital, now.Percent)})
	}
	if state := stateOf(g); state.Unpaid {
		p := s.Players[state.UnpaidBy].RailPlayer
		p.Facts = append(p.Facts, view.Fact{Name: "has to buy", Value: "a share of " + national(g).String()})
	}
}

// marks puts a company's port token and its destination on the map.
func marks(g *rail.Game, c *rail.Company, shown rail.Marks) rail.Marks {
	if amount := portBonus(g, c); amount > 0 {
		shown.Bonuses = append(shown.Bonuses, track.Bonus{Hex: stateOf(g).Port.Hex, Amount: amount})
	}
	d, _ := sought(g, c)
	shown.Destinations = hexesOf(g, d.To)
	return shown
}

func companyFacts(g *rail.Game, c *rail.Company) (facts []view.Fact) {
	s, own, money := stateOf(g), charterOf(g, c), g.Books().Currency().Format
	add := func(name, value string) { facts = append(facts, view.Fact{Name: name, Value: value}) }
	if slices.Contains(s.merger.absorbed, c.Index) {
		add("merging", "into "+national(g).String())
		return facts
	}
	if c.Started && !c.Operated && own.Capital != "" || !c.Started && own.Arrived {
		add("capital", string(own.Capital))
	}
	if d, seeks := sought(g, c); seeks {
		add("goal", string(d.From)+" to "+prose.List(d.To, "or"))
	}
	if own.Escrow > 0 {
		add("escrow", money(own.Escrow))
	}
	var bonuses []string
	for kind, r := range s.rights {
		if own.Rights[kind] {
			bonuses = append(bonuses, r.ID)
		}
	}
	if portBonus(g, c) > 0 {
		bonuses = append(bonuses, "port "+string(g.Map.Hex(s.Port.Hex).ID))
	}
	if len(bonuses) > 0 {
		add("bonus", strings.Join(bonuses, ", "))
	}
	if c.Pegged {
		add("price", "fixed until it has a permanent train")
	}
	return facts
}
